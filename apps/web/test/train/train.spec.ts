import { expect } from '@playwright/test';
import { button, challenge, expectAccessible, expectDraft, openRow, pause, play, slot, test, unfold } from '../site.ts';

const link = (page, name) => page.getByRole('link', { name });
const heading = (page, name) => page.getByRole('heading', { name });

/** The drill on screen as it is stored. Its `secret` fits every row, and a row's own guess does not. */
async function storedDrill(page) {
  await page.waitForURL(/id=/);
  await slot(page, 1).waitFor();
  return page.evaluate(() => {
    const id = new URLSearchParams(location.search).get('id');
    return JSON.parse(localStorage[Object.keys(localStorage).find((name) => name.includes(`drills/${id}.`))]);
  });
}

async function answer(page, code) {
  await slot(page, 1).waitFor();
  await page.keyboard.type(code);
  await page.keyboard.press('Enter');
}

async function playThreeGames(page) {
  for (const secret of ['GOYR', 'NNOY', 'RBBY']) {
    await expect(page.getByText('luck aside')).toHaveCount(0);
    await page.goto(challenge(secret));
    await play(page, `GBRY NNOO ${secret}`);
    await page.getByText("The coach's own game").waitFor();
  }
}

test('Next leads a newcomer through the first lesson to a puzzle, by keyboard alone', async ({ page }) => {
  await page.goto('./');
  await link(page, 'Train').click();
  await expect(page.getByText('Finish 3 more games on classic')).toBeVisible();
  await link(page, 'Next: Fit every row').press('Enter');
  for (const [at, pegs] of ['O', 'Y', 'G', 'GR', 'G'].entries()) {
    await expect(heading(page, `Fit every row: question ${at + 1} of 5`)).toBeVisible();
    await expect(page.getByRole('form')).toBeVisible();
    await page.keyboard.type(pegs);
    await expect(page.getByRole('img', { name: 'Agrees' })).toHaveCount(at < 4 ? 1 : 2);
    await page.keyboard.press('Enter');
    await expect(at < 4 ? button(page, 'Next question') : link(page, 'On to the drills')).toBeFocused();
    await page.keyboard.press('Enter');
  }
  for (const drill of [1, 2, 3, 4]) {
    await expect(heading(page, `Fit every row: drill ${drill} of 4`)).toBeVisible();
    await expect(page.getByRole('table', { name: 'Guesses' }).locator('tbody tr')).toHaveCount(drill);
    await answer(page, (await storedDrill(page)).secret);
    await expect(link(page, drill < 4 ? 'Next: Fit every row' : 'Next: a level 1 puzzle')).toBeFocused();
    await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')]);
  }
  await page.waitForURL(/puzzle=/);
  await page.goto('./?view=train');
  await expect(link(page, 'learned Fit every row 4.64')).toBeVisible();
});

test('a miss and a half-built guess outlast a reload, and a second tab has the same drill', async ({
  page,
  context,
}) => {
  await page.goto('./?view=drill&lesson=fit-every-row&drill=4');
  const { rows, secret } = await storedDrill(page);
  await answer(page, rows[0]);
  await expect(page.getByText('That does not fit')).toBeVisible();
  await page.reload();
  await expect(page.getByText('That does not fit')).toBeVisible();
  await expectDraft(page, rows[0]);
  // Typing over a peg with its own color moves on all the same.
  await page.keyboard.type(`${rows[0][0]}GBR`);
  await expectDraft(page, `${rows[0][0]}GBR`);

  const other = await context.newPage();
  await other.goto('./?view=drill&lesson=fit-every-row');
  await expect(other).toHaveURL(page.url());
  await answer(other, secret);
  await expect(page.getByText('Only a first try without help counts')).toBeVisible();
});

test('the number comes after the third game, and is on Train and in Stats', async ({ page }) => {
  await playThreeGames(page);
  const sentence = page.getByText(/On classic, you break a code in\s+\d\.\d\s+guesses, luck aside\./);
  await expect(page.getByText(/^You need about \d\.\d guesses a game/)).toBeVisible();
  await unfold(page, 'Choices and luck');
  const text = await sentence.textContent();
  await expect(link(page, /^Next:/)).toBeHidden();
  for (const view of ['stats', 'train']) {
    await page.goto(`./?view=${view}`);
    await expect(sentence).toHaveText(text);
  }
  await page.goto('./?view=stats');
  await expect(page.getByRole('img', { name: /^Cost per game, oldest first: \d\.\d\d/ })).toBeVisible();
});

test('Next sets a few of your own mistakes, and then the lesson for your costliest habit', async ({ page }) => {
  await page.clock.setFixedTime('2026-12-21T12:00');
  await page.goto('./?view=drill&lesson=fit-every-row&drill=4');
  await answer(page, (await storedDrill(page)).secret);
  await link(page, /^Next:/).waitFor();
  await page.clock.setFixedTime('2026-12-21T13:00');
  await page.goto(challenge('GOYR'));
  await play(page, 'GGGG GOYR');
  await openRow(page, 1);
  await expect(link(page, 'Take the lesson "Keep your colors varied"')).toHaveAttribute(
    'href',
    /lesson=vary-your-colors/,
  );
  await page.goto('./?view=train');
  await link(page, 'Next: mend a mistake').click();
  await answer(page, 'GGBR');
  await button(page, 'Finish').press('Enter');
  await expect(link(page, 'Next: Keep your colors varied')).toBeFocused();
  await expect(page.getByText('"Test more kinds of peg at once"')).toBeVisible();
});

test('after ten minutes Next suggests a stop, and a game in between leads on', async ({ page }) => {
  await page.clock.setFixedTime('2026-12-21T12:00');
  await page.goto('./?view=drill&lesson=open-with-a-pair');
  await answer(page, 'RRGB');
  await link(page, /^Next:/).waitFor();
  await page.clock.setFixedTime('2026-12-21T12:06');
  await page.goto(challenge('GOYR'));
  await play(page, 'GOYR');
  await expect(link(page, /^Next:/)).toBeVisible();
  await expect(page.getByText('a good place to stop')).toHaveCount(0);
  await page.clock.setFixedTime('2026-12-21T12:11');
  await page.goto('./?view=train');
  await expect(page.getByText('a good place to stop')).toBeVisible();
});

test('a link to no lesson, or to no drill, says so', async ({ page }) => {
  await page.goto('./?view=train&lesson=nope');
  await expect(page.getByText('There is no lesson called')).toBeVisible();
  await expect(link(page, /^Next:/)).toBeVisible();
  await page.goto('./?view=drill&lesson=last-codes&drill=9');
  await expect(page.getByText("This lesson's drills are 1 to 4.")).toBeVisible();
});

for (const [name, options] of Object.entries({
  light: { colorScheme: 'light', viewport: { width: 1280, height: 800 } },
  'dark, at 320 px': { colorScheme: 'dark', viewport: { width: 320, height: 640 } },
})) {
  test.describe(name, () => {
    test.use(options);

    test('a miss comes into view with the row that objects, and Show me builds a guess', async ({ page }) => {
      await page.goto('./?view=drill&lesson=fit-every-row&drill=4');
      await answer(page, (await storedDrill(page)).rows[0]);
      await expect(page.locator('cb-slide')).toBeInViewport({ ratio: 1 });
      await expect(page.locator('tr.marked')).toBeInViewport({ ratio: 1 });
      await expectAccessible(page);
      await pause(page);
      await button(page, 'Hint').click();
      await pause(page);
      await button(page, 'Show me').click();
      await expect(button(page, 'Next step')).toBeInViewport();
      await expectAccessible(page);
    });

    test('Train and its lessons are accessible, and fit large text', async ({ page }) => {
      await playThreeGames(page);
      for (const [address, text] of [
        ['./?view=train', 'luck aside'],
        ['./?view=train&lesson=vary-your-colors', 'More colors find out more'],
        ['./?view=drill&lesson=last-codes', 'codes fit every row:'],
      ]) {
        await page.goto(address);
        await page.getByText(text).first().waitFor();
        await expectAccessible(page);
        await page.addStyleTag({ content: 'html { font-size: 200% !important }' });
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(options.viewport.width);
      }
    });
  });
}
