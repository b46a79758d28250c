import { expect } from '@playwright/test';
import {
  button,
  challenge,
  expectAccessible,
  expectSpoken,
  expectDraft,
  miss,
  pickAndSubmit,
  play,
  rows,
  slot,
  test,
  turnWarningsOn,
  unfold,
} from './site.ts';

/** Keeps the worker from loading until the function returned is called. */
async function holdWorker(context) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await context.route('**/worker-*.js', (route) => held.then(() => route.continue()));
  return release;
}

for (const width of [320, 1280]) {
  test(`at ${width} px hints ask, then take the step, and stay readable`, async ({ page, context }) => {
    const coach = (tab) => tab.locator('cb-slide');
    await page.setViewportSize({ width, height: 800 });
    await page.goto(challenge('GGGG'));
    await slot(page, 1).waitFor();
    expect(page.workers()).toHaveLength(0);
    await play(page, 'NNOO');
    for (const [name, text] of [
      ['Hint', 'Row 1 has no key pegs'],
      ['Show me', 'are out'],
      ['How many codes fit?', '256 codes still fit every row.'],
      ['Best guess', 'Best guess:'],
    ]) {
      if (name === 'How many codes fit?') await unfold(page, 'More help');
      await button(page, name).press('Enter');
      await expect(coach(page).getByText(text)).toBeInViewport();
    }
    // One gives hints, and the other grades the rows.
    expect(page.workers()).toHaveLength(2);

    await page.reload();
    await expect(coach(page).getByText('Best guess:')).toBeVisible();
    await play(page, 'BBBB');
    const other = await context.newPage();
    await other.goto(challenge('GGGG'));
    await other.getByText('Earlier steps').click();
    await expectSpoken(other.locator('details', { hasText: 'Earlier steps' })).toContain('brown and orange are out');
  });
}

test('colors that the release crossed out open in the notes, and a hint points out a wrong one', async ({ page }) => {
  await page.goto(challenge('GGGG'));
  await play(page, 'NNOO');
  await page.evaluate(() => {
    const notes = { version: 1, draft: [null, null, null, null], held: [], crossedOut: [0] };
    localStorage[`codebreaker:notes/${history.state.id}.json`] = JSON.stringify(notes);
  });
  await page.reload();
  await expect(button(page, 'Green in slot 3')).toHaveAccessibleDescription('ruled out');
  await button(page, 'Hint').click();
  await expect(page.locator('.doubted')).toHaveCount(4);
});

test('a hinted game sets no record, even after a reload, and the button says so first', async ({ page }) => {
  await page.goto('./');
  const secret = await miss(page, 1);
  await expect(button(page, 'Hint')).toHaveAccessibleDescription('then no record');
  await button(page, 'Hint').click();
  await expect(page.getByRole('region', { name: 'Coach' })).toBeVisible();
  await page.reload();
  await pickAndSubmit(page, secret);
  await expect(page.getByText('A hinted game sets no record.')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Record' })).toHaveCount(0);
});

test('the page plays on while a hint is on its way, and drops it once it is outdated', async ({ page, context }) => {
  const release = await holdWorker(context);
  await page.goto(challenge('GGGG'));
  await play(page, 'YYYY');
  await button(page, 'Hint').click();
  await expect(page.getByText('Thinking…')).toBeVisible();
  await play(page, 'NNOO GGGG');
  release();
  // The worker answers in order, so by the time of its own game the hint has come and gone.
  await page.getByText("The coach's own game").click();
  await expect(page.getByRole('group', { name: 'The coach' })).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('hinted');
});

test('after a hint, Enter submits a guess tapped in from the palette', async ({ page }) => {
  await page.goto(challenge('ROGG'));
  await play(page, 'YYYY');
  for (const name of ['Hint', 'Red', 'Red', 'Red', 'Red']) await button(page, name).click();
  await page.keyboard.press('Enter');
  await expect(rows(page)).toHaveCount(2);
});

test('a coach that cannot be loaded says so', async ({ page, context }) => {
  await context.route('**/worker-*.js', (route) => route.abort());
  await page.goto('./');
  await miss(page, 2);
  await expect(page.getByText('The coach could not be loaded.')).toHaveCount(0);
  await button(page, 'Hint').click();
  await expect(page.getByText('The coach could not be loaded.')).toBeVisible();
});

test('a warning is dropped once its guess has changed, and otherwise names the row and can be overruled', async ({
  page,
  context,
}) => {
  const release = await holdWorker(context);
  await page.goto(challenge('GGGG'));
  await play(page, 'NNOO');
  await turnWarningsOn(page);
  await page.keyboard.type('NGGG');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Thinking…')).toBeVisible();
  await page.keyboard.press('Backspace');
  release();
  await expect(page.getByText('Thinking…')).toBeHidden();
  await expect(page.getByText('Warning:')).toHaveCount(0);

  await page.keyboard.type('G\n');
  await expectSpoken(page.locator('.warning')).toContain('has no key pegs. So brown is out');
  await expect(rows(page)).toHaveCount(1);
  await button(page, 'Play it anyway').click();
  await expect(rows(page)).toHaveCount(2);
});

test('the card has one sentence and the rows once, with the sum and each row a tap away', async ({ page }) => {
  await page.goto(challenge('ROGG'));
  await play(page, 'NRGO NBRG NYOR RGRO ROGG');
  await expect(page.getByText('Row 4 could not tell the last few codes apart.')).toBeVisible();
  await expect(page.getByRole('img', { name: 'Brown, Red, Green, Orange' })).toHaveCount(1);
  await expect(rows(page).getByRole('img', { name: /^(Cracked|Slip|Good)$/ })).toHaveText(['★', '!', '✓', '✓', '✓']);
  await expect(
    page
      .getByRole('region', { name: 'Game' })
      .getByText(/\d\.\d/)
      .filter({ visible: true }),
  ).toHaveCount(0);
  await unfold(page, 'Choices and luck');
  await expect(page.locator('dd')).toHaveText(['4.34 guesses', '+0.32 guesses', '+0.34 guesses', '5 guesses']);

  await rows(page).nth(1).click();
  const review = page.getByRole('region', { name: 'Row 4' });
  await expect(review.getByText('6 → 1 code · cost 0.17 guesses')).toBeVisible();
  await expect(review.getByRole('link', { name: 'lesson' })).toHaveAttribute('href', /lesson=last-codes$/);
  await expect(review.getByRole('list', { name: 'Better' })).toBeHidden();
  for (const fold of ['Show a better guess', 'Why these key pegs?']) await review.getByText(fold).press('Enter');
  await expect(review.locator('h4').getByRole('link')).toHaveAttribute('href', 'how-to-play.html#look-alikes');
  const own = review.getByRole('list', { name: 'Your guess' }).getByRole('listitem');
  await expect(own.first().getByRole('img')).toHaveText(['', 'GGRO', 'OGRO']);
  await expect(own.filter({ hasText: '←' }).getByRole('img', { name: '1 correct, 2 misplaced' })).toBeVisible();
  await expect(review.getByRole('list', { name: 'Better' }).getByRole('listitem')).toHaveCount(6);
  await expectAccessible(page);
  await expect(review.getByText('Slot 3 earns nothing: every')).toBeVisible();
});

test('the solver refuses impossible pegs, finds one wrong clue, and mends, edits and undoes rows', async ({ page }) => {
  async function enter(guess, pins) {
    await expect(page.getByText(/still fits? every row\./)).toBeVisible();
    await button(page, 'Green').focus();
    await page.keyboard.type(guess);
    await page.getByLabel('Or type them').fill(pins);
    await page.keyboard.press('Enter');
  }
  await page.goto('./?view=solver');
  await expectDraft(page, 'GGBR');
  await expect(page.getByLabel('Or type them')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByText('Tap the key pegs first')).toBeVisible();
  await button(page, 'Add a black key peg').click({ clickCount: 3 });
  await button(page, 'Add a white key peg').click();
  await button(page, 'Submit').click();
  await expect(page.getByText('the last peg has no other slot')).toBeVisible();

  await enter('GGGG', 'R R');
  await enter('RRGG', '0,0');
  await expect(page.getByText('No code fits. Rows 1 and 2')).toBeVisible();
  await button(page, 'Change row 2 to 3 correct, 0 misplaced').click();
  await button(page, 'Edit row 1').click();
  await page.keyboard.type('OOOO');
  await page.getByLabel('Or type them').fill('1 0');
  await button(page, 'Save row 1').click();
  await enter('ROGG', 'RRRR');
  await page.reload();
  await expect(page.getByText('Solved in 3 guesses')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(rows(page)).toHaveCount(2);
});
