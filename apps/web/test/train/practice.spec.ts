import { expect } from '@playwright/test';
import {
  BUILT_SITE,
  button,
  challenge,
  expectAccessible,
  expectDraft,
  pause,
  play,
  rows,
  serve,
  slot,
  test,
} from '../site.ts';

const answer = (page) => page.locator('cb-slide');
const heading = (page, name) => page.getByRole('heading', { name });

/** Row 5 misses the certain code, and row 2 drops what row 1 found. */
async function playGame(page, site = '') {
  await page.goto(site + challenge('GOYR'));
  await play(page, 'GBRY NNOO GRBN GOYB GOYY GOYR');
  await button(page, 'Try row 5 again').waitFor();
}

async function enter(page, guess) {
  await slot(page, 1).waitFor();
  await page.keyboard.type(guess);
  await page.keyboard.press('Enter');
  await answer(page).waitFor();
}

test('Puzzles links to practice once something is due', async ({ page }) => {
  const link = page.getByRole('link', { name: /^Positions from your own games/ });
  await page.goto('./?view=puzzles');
  await heading(page, 'Any level').waitFor();
  await expect(link).toHaveCount(0);
  await playGame(page);
  await page.goto('./?view=puzzles');
  await link.click();
  await expect(button(page, 'Hint')).toBeVisible();
});

test('on a small phone the hint and then the answer come into view, with the button that has the focus', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('./?view=practice&secret=OBYO&guesses=RRRR-RRGG-OBYO&row=2');
  await enter(page, 'RRRG');
  await expect(answer(page).getByText('Not yet')).toBeInViewport();
  await page.keyboard.press('Enter');
  await expect(answer(page).getByText(/^Missed/)).toBeInViewport();
  await expect(button(page, 'Back to the review')).toBeFocused();
  await expect(button(page, 'Back to the review')).toBeInViewport({ ratio: 1 });
});

test('a row is tried again from the review, which it leads back to', async ({ page }) => {
  await playGame(page);
  await button(page, 'Try row 5 again').click();
  await expect(rows(page)).toHaveCount(4);
  await enter(page, 'GOYO');
  await expect(answer(page)).toContainText('That does not fit');
  await page.keyboard.type('GOYR\n');
  await expect(page.getByText('This position comes back tomorrow.')).toBeVisible();
  await expect(button(page, 'Back to the review')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByText('You won in 6 guesses')).toBeVisible();

  await page.goto('./?view=practice');
  await expect(heading(page, 'Practice: 1 of 1')).toBeVisible();
});

for (const [width, colorScheme] of [
  [1280, 'light'],
  [320, 'dark'],
]) {
  test(`at ${width} px practice is played by keyboard, through reloads, and returns shuffled`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width, height: 640 });
    await page.emulateMedia({ colorScheme });
    await playGame(page);
    await page.goto('./?view=practice');
    await heading(page, 'Practice: 1 of 2').waitFor();
    await page.keyboard.type('GO');
    await page.reload();
    await expectDraft(page, 'GO..');
    await page.keyboard.type('x');
    await expect(page.getByRole('grid')).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await enter(page, 'YR');
    await expect(button(page, 'Next position')).toBeFocused();
    await page.keyboard.press('Enter');

    await enter(page, 'GGGG');
    await page.reload();
    await expect(answer(page)).toContainText('Test more kinds of peg at once.');
    await page.keyboard.press('Enter');
    await expect(answer(page).getByText('Missed', { exact: true })).toBeInViewport();
    await page.reload();
    await expect(page.getByRole('figure').getByRole('list').first().getByRole('listitem')).toHaveText([
      '84',
      '33',
      '15',
    ]);
    await expectAccessible(page);
    await button(page, 'Finish').press('Enter');
    await expect(page.getByText('The next position comes back tomorrow.')).toBeVisible();
    await expect(page.getByRole('link', { name: /^Next:/ })).toBeFocused();
    await expectAccessible(page);

    await page.clock.setFixedTime(Date.now() + 36 * 3_600_000);
    await page.reload();
    await expect(page.getByText('shuffled since you last saw it')).toBeVisible();
    await expect(rows(page).getByRole('img', { name: '1 correct, 2 misplaced' })).toBeVisible();
    await expect(rows(page).getByRole('img', { name: 'Green, Blue, Red, Yellow' })).toHaveCount(0);
  });
}

test('two tabs count a position once, and pass over what the other has answered', async ({ page, context }) => {
  await playGame(page);
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto('./?view=practice');
    await heading(tab, 'Practice: 1 of 2').waitFor();
  }
  await enter(other, 'GOYR');
  await button(other, 'Next position').press('Enter');
  await enter(other, 'GGYN');
  await button(page, 'Hint').click();
  await pause(page);
  await button(page, 'Show me').click();
  await expect(page.getByText('This position comes back in 3 days')).toBeVisible();
  await pause(page);
  await button(page, 'Next position').click();
  await expect(page.getByText('Nothing more is due.')).toBeVisible();
});

test('without the coach it says so, and loses nothing', async ({ page, context }) => {
  await playGame(page);
  await context.route('**/worker-*.js', (route) => route.abort());
  await page.goto('./?view=practice&secret=GOYR&guesses=GBRY-NNOO-GRBN-GOYB-GOYY-GOYR&row=5');
  await expect(page.getByText('It needs the coach')).toBeVisible();
  await context.unrouteAll();
  await button(page, 'Reload').click();
  await heading(page, 'Try row 5 again').waitFor();

  await context.route('**/worker-*.js', (route) => route.abort());
  await page.reload();
  await slot(page, 1).waitFor();
  await page.keyboard.type('GOYR\n');
  await expect(page.getByText('The coach could not be loaded.')).toBeVisible();
  await expectDraft(page, 'GOYR');
});

test('a link to a row that is not there says so', async ({ page }) => {
  await page.goto('./?view=practice&secret=GOYR&guesses=GBRY&row=2');
  await expect(page.getByText('this game has 1 row')).toBeVisible();
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('practice works', async ({ page }) => {
    const site = await serve(BUILT_SITE);
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.stop();
    await playGame(page, site.url);
    await page.goto(`${site.url}?view=practice`);
    await enter(page, 'GOYR');
    await expect(answer(page)).toContainText('Good guess');
  });
});
