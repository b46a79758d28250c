import { expect } from '@playwright/test';
import { button, challenge, expectDraft, miss, pause, play, rows, slot, test, unfold, win } from './site.ts';

test.use({ viewport: { width: 390, height: 720 } });

const WHOLE = { ratio: 1 };
const well = (page, number) => page.locator('.well').nth(number - 1);
const openPicker = (page) => page.getByRole('button', { name: /^Board:/ }).click();

test('a first visit shows the aim and the key pegs, and the tools come with the first row', async ({ page }) => {
  await page.goto('./');
  await expect(page.getByRole('heading', { name: 'Break the hidden code of 4 pegs.' })).toBeInViewport(WHOLE);
  for (const name of ['A black key peg', 'A white key peg'])
    await expect(page.getByRole('img', { name })).toBeInViewport(WHOLE);
  await expect(button(page, 'Submit')).toBeInViewport(WHOLE);
  const tools = page.getByRole('button', { name: /^(Hint|Hold|Notes|Give up)$/ });
  await expect(tools).toHaveCount(0);
  await miss(page, 1);
  await expect(tools).toHaveCount(4);
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true });

  test('the form, each hint and four rows are in view together, and open notes keep the newest', async ({ page }) => {
    await page.goto(challenge('ROGG'));
    await play(page, 'NNNN NNNN NNNN NNNN NNNN NNNN YYBB GBRY NRGO');
    const hint = page.getByRole('region', { name: 'Coach' }).first();
    let said = [];
    for (let press = 0; press < 3; press++) {
      await page.getByRole('button', { name: /^(Hint|Show me)$/ }).press('Enter');
      await expect.poll(() => hint.locator('.said').allTextContents()).not.toEqual(said);
      said = await hint.locator('.said').allTextContents();
      for (const part of [well(page, 1), button(page, 'Submit'), hint, rows(page).first(), rows(page).nth(3)])
        await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    await button(page, 'Notes').tap();
    for (const part of [button(page, 'Orange in slot 4'), rows(page).first(), rows(page).nth(3)])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  });

  test('Notes and Hold stay in reach in a long game', async ({ page }) => {
    await page.goto(challenge('ROGG'));
    await play(page, Array(14).fill('NNNN').join(' '));
    for (const part of [button(page, 'Notes'), button(page, 'Hold'), rows(page).first()])
      await expect(part).toBeInViewport({ ratio: 0.99 });
  });
});

test('a peg is dragged to another hole, where it changes places', async ({ page }) => {
  await page.goto(challenge('ROGG'));
  await slot(page, 1).waitFor();
  await page.keyboard.type('rb');
  await well(page, 1).dragTo(well(page, 4));
  await expectDraft(page, '.B.R');
  await well(page, 2).dragTo(well(page, 4));
  await expectDraft(page, '.R.B');
});

test('Enter after Hold submits, and a copy says when every peg is held', async ({ page }) => {
  await page.goto(challenge('ROGG'));
  await play(page, 'YYYY');
  await page.keyboard.type('gbrn');
  await button(page, 'Hold').click();
  for (const number of [1, 2, 3, 4]) await button(page, `Hold peg ${number}`).click();
  await button(page, 'Hold').click();
  await page.keyboard.press('Enter');
  await expect(rows(page)).toHaveCount(2);
  await pause(page);
  await button(page, 'Copy row 1').click();
  await expect(page.getByText('Every peg is held, so nothing was copied.')).toBeVisible();
  await expectDraft(page, 'GBRN');
});

test('a note that is taken back leaves the earlier crosses, though the notes were closed in between', async ({
  page,
}) => {
  await page.goto(challenge('ROGG'));
  await play(page, 'YYYY');
  for (const name of ['Notes', 'Blue in slot 2', 'Blue is out', 'Notes', 'Notes', 'Blue is out'])
    await button(page, name).press('Enter');
  await expect(button(page, 'Blue in slot 2')).toHaveAccessibleDescription('ruled out');
  await expect(button(page, 'Blue in slot 1')).not.toHaveAccessibleDescription('ruled out');
});

test("the focus stays on the last game's record once it is named", async ({ page }) => {
  await page.goto('./');
  await win(page, 2);
  await page.goto('./?board=4x7');
  await page.getByRole('region', { name: 'Last game' }).getByLabel('Your name').fill('Ada');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Change the name')).toBeFocused();
});

test('an own set keeps its limit and its rule on repeats, and is offered again', async ({ page }) => {
  await page.goto('./');
  await openPicker(page);
  await page.getByLabel('Guess limit').fill('9');
  await page.getByLabel('Colors may repeat').uncheck();
  const colors = page.getByRole('group', { name: /^Tap pegs/ });
  for (const name of ['Brown', 'White']) await colors.getByRole('button', { name }).click();
  await page.getByRole('combobox', { name: 'Colors' }).selectOption('7');
  await expect(colors.getByRole('button', { name: 'White' })).toHaveAttribute('aria-pressed', 'true');
  for (const kind of ['Digits', 'Colors']) await button(page, kind).click();
  await expect(colors.getByRole('button', { name: 'White' })).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Use this board').click();

  await page.goto('./?board=mini');
  await openPicker(page);
  await expect(page.getByRole('dialog').getByRole('button', { name: /no repeats, 9 guesses/ })).toBeVisible();
});

test('the boards go from easy to hard, and a set that holds a record outlasts any number of others', async ({
  page,
}) => {
  await page.goto('./?board=4x7');
  await win(page, 2);
  for (const limit of ['5', '6', '7', '8', '9']) {
    await page.getByRole('button', { name: /^Board:/ }).press('Enter');
    await page.getByLabel('Guess limit').fill(limit);
    await page.keyboard.press('Enter');
  }
  await openPicker(page);
  await expect(page.locator('.boards button')).toContainText([
    'Mini Easy',
    'Classic Medium',
    'Super Hardest',
    '9 guesses',
    '6 guesses',
    /7 colors\s+G/,
  ]);
});

test("a match offers the last one's players, and keeps a right-to-left name in its place", async ({ page }) => {
  await page.goto('./');
  await unfold(page, 'Other ways to play');
  await page.getByRole('link', { name: 'A match' }).click();
  await page.getByLabel('Name of player 1').fill('שרה');
  await page.getByLabel('Name of player 2').fill('דן');
  await page.keyboard.press('Enter');
  const names = page.getByRole('region', { name: 'Game', exact: true }).locator('.spread b bdi');
  await expect(names).toHaveText(['שרה', 'דן']);
  expect((await names.first().boundingBox()).x).toBeLessThan((await names.last().boundingBox()).x);

  await button(page, 'End the match').press('Enter');
  await button(page, 'Yes, end the match').press('Enter');
  await button(page, 'Start the match').waitFor();
  await page.goto('./?view=match');
  await expect(page.getByLabel('Name of player 2')).toHaveValue('דן');
});

test('the game goes on where the address cannot be changed', async ({ page }) => {
  await page.addInitScript(() => {
    history.replaceState = () => {
      throw new DOMException('Too many calls', 'SecurityError');
    };
  });
  await page.goto(challenge('ROGG'));
  await play(page, 'YYYY ROGG');
  await expect(page.getByText('You won in 2 guesses')).toBeVisible();
});

test('nothing moves for a player who asks for reduced motion', async ({ page }) => {
  const animations = () =>
    page.locator('.secret .peg').evaluateAll((pegs) => pegs.map((peg) => getComputedStyle(peg).animationName));
  await page.goto(challenge('ROGG'));
  await play(page, 'ROGG');
  await expect.poll(animations).toEqual(Array(4).fill('none'));
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await animations()).toEqual(Array(4).fill('hop'));
});

test("Best guess is drawn beside the player's own, and begins in view on a small phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(challenge('ROGG'));
  await play(page, 'GGBB RRYN');
  await page.keyboard.type('rngg');
  await unfold(page, 'More help');
  await button(page, 'Best guess').press('Enter');
  for (const name of ['Your guess', 'Best guess']) await expect(page.getByRole('list', { name })).toBeVisible();
  const top = async (part) => (await part.boundingBox()).y;
  const hints = page.getByRole('region', { name: 'Answer' });
  await expect.poll(async () => (await top(hints)) - (await top(button(page, 'Submit')))).toBeGreaterThan(48);
});
