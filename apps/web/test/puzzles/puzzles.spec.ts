import { formatCode, parsePuzzleId } from '@codebreaker/engine';
import { listCandidates } from '@codebreaker/solver';
import { expect } from '@playwright/test';
import { button, expectAccessible, expectSpoken, expectDraft, pause, slot, test } from '../site.ts';

const ID = 'PUZPJKSGXS4Z4FPH3AH';
const PUZZLE = `./?puzzle=${ID}`;
const PADLOCK = '682: 1,0\n614: 0,1\n206: 0,2\n738: 0,0\n780: 0,1';
const link = (page, name) => page.getByRole('link', { name });
const headline = (page, text) => page.getByText(text, { exact: true });

async function answer(page, code) {
  await slot(page, 1).waitFor();
  await page.keyboard.type(code);
  await page.keyboard.press('Enter');
}

async function solve(page) {
  await page.waitForURL(/puzzle=/);
  const { rules, clues } = parsePuzzleId(page.url());
  await answer(page, formatCode(rules, listCandidates(rules, clues)[0]));
}

test('a lesson leads through its drills to what is next, by keyboard alone', async ({ page }) => {
  await page.goto('./?view=train');
  await page.getByText('Reading the rows').click();
  await link(page, 'new Nothing there').click();
  await expect(page.getByRole('heading', { name: 'Nothing there' })).toBeVisible();
  await expect(page.getByRole('table', { name: 'Rows' })).toBeVisible();
  await link(page, 'Start drill 1 of 3').press('Enter');
  for (const [at, next] of ['Next: Nothing there', 'Next: Nothing there', 'Next: Fit every row'].entries()) {
    await expect(page.getByText(`Nothing there: drill ${at + 1} of 3`)).toBeVisible();
    await solve(page);
    await expect(link(page, next)).toBeFocused();
    await Promise.all([page.waitForEvent('load'), page.keyboard.press('Enter')]);
  }
  await expect(page.getByText('Fit every row: question 1 of 5')).toBeVisible();
  await link(page, 'Train').click();
  await expect(page.getByText(/^1 of 1\d/)).toBeVisible();
});

test('a first puzzle says on the screen of a phone what it asks, and later ones give that room back', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const task = /^\s*Find the one code/;
  await page.goto(PUZZLE);
  await expect(page.getByText(task)).toBeInViewport({ ratio: 1 });
  await solve(page);
  await expect(headline(page, 'Congratulations!')).toBeVisible();
  await page.goto('./?view=puzzle&level=1');
  await expect(page.getByRole('region', { name: 'Notes' }).getByText(task)).toBeVisible();
  await expect(page.getByText(task)).toHaveCount(1);
});

test('a lesson opens on the step that shows it, though that step reads no row', async ({ page }) => {
  await page.goto('./?view=puzzles&lesson=suppose');
  await expect(page.locator('.step')).toContainText('Suppose that');
  await button(page, 'Next step').click();
  await expect(page.locator('tr.marked')).not.toHaveCount(0);
});

test('a peg placed in the notes fills the answer, Undo takes it back, and a reload keeps the rest', async ({
  page,
}) => {
  await page.goto(PUZZLE);
  await button(page, 'Red is out').click();
  await button(page, 'Green in slot 3').dblclick();
  await button(page, 'Blue in slot 1').dblclick();
  await expectDraft(page, 'B.G.');
  await button(page, 'Undo').click();
  await expectDraft(page, '..G.');
  await page.reload();
  await expectDraft(page, '..G.');
  await expect(button(page, 'Red is out')).toHaveAttribute('aria-pressed', 'true');
  await expect(button(page, 'Blue in slot 1')).toHaveAccessibleDescription('ruled out');
});

test('an answer that is typed after a wrong one takes its place', async ({ page }) => {
  await page.goto(PUZZLE);
  await answer(page, 'GGGG');
  await expect(page.locator('.objection')).toBeVisible();
  await answer(page, 'OOGY');
  await expect(headline(page, 'Congratulations!')).toBeVisible();
});

test('two tabs share one puzzle, and its hint', async ({ page, context }) => {
  const other = await context.newPage();
  await Promise.all([page.goto(PUZZLE), other.goto(PUZZLE)]);
  await button(other, 'Hint').click();
  await expect(page.getByRole('region', { name: 'Coach' })).toBeVisible();
  await answer(page, 'OOGY');
  await expect(headline(other, 'Congratulations!')).toBeVisible();
  await button(other, 'Share').click();
  await expect(other.getByLabel('Text to share')).toHaveValue(
    RegExp(`^Codebreaker level \\d puzzle on classic: Solved in 1 try, with 1 hint\\.\nhttp.*puzzle=${ID}$`),
  );
});

test('a stored puzzle is still played when the coach cannot load', async ({ page }) => {
  await page.goto(PUZZLE);
  await slot(page, 1).waitFor();
  await page.route(/worker/, (route) => route.abort());
  await page.reload();
  await button(page, 'Hint').click();
  await expect(page.getByText('The coach could not be loaded.')).toBeVisible();
  await answer(page, 'OOGY');
  await expect(page.getByText('Solved in 1 try, with no hints. You have now')).toBeVisible();
});

test('a riddle is played unseen from the solver, and earns nothing once the solver has shown it', async ({ page }) => {
  await page.goto('./?view=solver');
  await page.getByLabel('A guess and its feedback').fill(PADLOCK);
  await button(page, 'Play it as a puzzle').click();
  await expect(page).toHaveURL(/puzzle=PUZHTX259TS4VGMM353D7/);
  await slot(page, 1).waitFor();
  await expect(page.getByText('You have seen this answer')).toHaveCount(0);

  await page.goto('./?view=solver');
  await page.getByLabel('A guess and its feedback').fill(PADLOCK);
  await button(page, 'Solve it').click();
  await pause(page);
  await button(page, 'Share it as a puzzle').click();
  await page.goto((await page.getByLabel('Text to share').inputValue()).split('\n')[1]);
  await expect(page.getByText('You have seen this answer')).toBeVisible();
});

test('what cannot be opened says why, and loses nothing that was typed', async ({ page }) => {
  for (const [view, label, name, text, cause] of [
    ['puzzles', 'ID or link', 'Open', ID.slice(0, -1), 'cut short'],
    ['solver', 'A guess and its feedback', 'Play it as a puzzle', '682: 1,0\n614: 0,1', 'codes fit these rows'],
  ]) {
    await page.goto(`./?view=${view}`);
    await page.getByLabel(label).fill(text);
    await button(page, name).press('Enter');
    await expect(page.getByText(cause)).toBeInViewport();
    await expect(page.getByLabel(label)).toHaveValue(text);
  }
  await page.goto('./?view=puzzle&level=3&board=7x10');
  await expect(page.getByText('too large for a puzzle')).toBeVisible();
  await expect(link(page, /^Level 1/)).toBeVisible();
});

test("a game's ID opens from the puzzles' box, and a puzzle's from the games'", async ({ page }) => {
  await page.goto('./?view=puzzles');
  await page.getByLabel('ID or link').fill('a7rvxe6f4ctk');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Challenge · classic')).toBeVisible();
  await page.getByText('Other ways to play').click();
  for (const name of [/^Puzzles/, /^A riddle for my answer/, /^A sheet/]) await expect(link(page, name)).toBeVisible();
  await page.getByLabel('ID or link').fill(`https://elsewhere.example/?puzzle=${ID}`);
  await page.keyboard.press('Enter');
  await expect(page.getByText('One code fits')).toBeVisible();
});

test('a link to a board or a view opens from the box too, with punctuation around it', async ({ page }) => {
  for (const [text, shown] of [
    ['https://elsewhere.example/?board=box', /^Board: Box/],
    ['(https://elsewhere.example/?view=start).', 'Make a guess.'],
  ]) {
    await page.goto('./?view=puzzles');
    await page.getByLabel('ID or link').fill(text);
    await page.keyboard.press('Enter');
    await expect(page.getByText(shown)).toBeVisible();
  }
});

test('the daily puzzle shows its state', async ({ page }) => {
  await page.clock.setFixedTime('2026-12-21T12:00');
  await page.goto('./?daily');
  await link(page, 'Daily puzzle · level 1 Play').click();
  await solve(page);
  await link(page, 'More puzzles').press('Enter');
  await expect(link(page, /^Level 1/)).toBeVisible();
  await page.goto('./?daily');
  await expect(link(page, /^Daily puzzle .* Solved/)).toBeVisible();
  await expect(link(page, /^December 21.*puzzle solved/)).toBeVisible();
});

for (const [name, options] of Object.entries({
  light: { colorScheme: 'light', viewport: { width: 1280, height: 800 } },
  'dark, at 320 px': { colorScheme: 'dark', viewport: { width: 320, height: 640 } },
})) {
  test.describe(name, () => {
    test.use(options);

    test('each answer, hint and proof comes into view, and is accessible', async ({ page }) => {
      await page.goto(PUZZLE);
      await button(page, 'Orange is out').click();
      await button(page, 'Hint').click();
      await expectSpoken(page.getByRole('region', { name: 'Coach' })).toMatch(/orange/i);
      await expect(page.getByRole('region', { name: 'Coach' })).toBeInViewport({ ratio: 1 });
      await answer(page, 'OOYG');
      await expect(page.locator('.objection')).toBeInViewport({ ratio: 1 });
      await expect(page.locator('tr.marked')).not.toHaveCount(0);
      await expectAccessible(page);

      await button(page, 'Give up').click();
      await button(page, 'Yes, give up').press('Enter');
      await expect(button(page, 'Next step')).toBeFocused();
      await expect(page.getByText(/^Step 1 of/)).toBeInViewport();
      await expectAccessible(page);
    });

    test('the Puzzles page is accessible, and fits large text', async ({ page }) => {
      await page.goto('./?view=puzzles');
      await link(page, /^Next:/).waitFor();
      await expectAccessible(page);
      for (const address of ['./?view=puzzles&lesson=suppose', PUZZLE]) {
        await page.goto(address);
        await page.addStyleTag({ content: 'html { font-size: 200% !important }' });
        await page.getByRole('table', { name: 'Rows' }).waitFor();
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(options.viewport.width);
      }
    });
  });
}
