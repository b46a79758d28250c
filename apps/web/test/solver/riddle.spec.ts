import { expect } from '@playwright/test';
import { button, expectAccessible, expectDraft, pause, pickBoard, rows, test } from '../site.ts';

const PADLOCK = `Can you open the lock?

1. 682 - one number is correct and well placed
2. 614 - one number is correct but wrongly placed
3. 206 - two digits are right but in the wrong place
4. 738 - nothing is correct
5. 780 - one number is correct but wrongly placed`;

const summary = (page) => page.locator('.position');

async function solve(page, text) {
  await page.getByLabel('A guess and its feedback on each line').fill(text);
  await button(page, 'Solve it').click();
}

test.beforeEach(({ page }) => page.goto('./?view=solver'));

test('the padlock riddle is solved in its own digits, with the board and each reading stated', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await solve(page, PADLOCK);
  await expect(summary(page).getByRole('img', { name: '0, 4, 2' })).toBeInViewport();
  await expect(page.getByText('Going by the rows, the board has 3 pegs, 10 digits')).toBeInViewport();
  const readings = page.getByRole('list', { name: 'How it was read' }).getByRole('listitem');
  await expect(readings.nth(2)).toHaveText(/two digits are right.*0 correct, 2 misplaced/s);
  await expectAccessible(page);
});

test('a paste anywhere is taken, and the picker overrides its board, even after a reload', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await expectDraft(page, 'GGBR');
  await page.evaluate(() => navigator.clipboard.writeText('123 1A1B\n356 1A0B\n327 2A0B\n489 0A1B'));
  await page.keyboard.press('ControlOrMeta+v');
  await expect(rows(page)).toHaveCount(4);
  await page.reload();
  await pickBoard(page, 'Classic');
  await expect(page.getByText('The riddle does not fit this board.')).toBeVisible();
  await pickBoard(page, 'Lock');
  await page.getByRole('button', { name: /^Board:/ }).click();
  await button(page.getByRole('dialog'), '0').click();
  await page.getByLabel('Digits may repeat').uncheck();
  await button(page, 'Use this board').click();
  await expect(page.getByRole('list', { name: 'Codes that fit' }).getByRole('listitem')).toHaveText(['324', '328']);
});

test('a guess with a slip is named, and the rows and the text stay', async ({ page }) => {
  await solve(page, 'red white blue green: 1 black 1 white');
  await expect(rows(page)).toHaveCount(1);
  await solve(page, PADLOCK.replace('738', '7381'));
  await expect(page.getByRole('alert').filter({ hasText: 'Line 6' })).toBeInViewport();
  await expect(page.getByLabel('A guess and its feedback')).toHaveValue(/7381/);
  await expect(rows(page)).toHaveCount(1);
});

test('the example in the empty field can be read, and a line that was not used stands beside the codes', async ({
  page,
}) => {
  await button(page, 'Or paste a whole riddle.').click();
  await page.keyboard.insertText(await page.getByLabel('A guess and its feedback').getAttribute('placeholder'));
  await button(page, 'Solve it').click();
  await expect(page).toHaveURL(/board=lock&rows=682%3D1%2C0\+614%3D0%2C1\+738%3D0%2C0$/);

  await solve(page, '682 1A0B\n614 0A1B\n738 0A0B\n780 0A1B\nIts digits add up to 3.');
  await expect(summary(page)).toContainText('Its digits add up to 3.');
});

test('a board picked beforehand reads the riddle', async ({ page }) => {
  await pickBoard(page, 'Box');
  await solve(page, 'red white blue green=1,1');
  await expect(summary(page)).toContainText('252 codes');
});

test('unclear rows are asked for, the same words once, and the answers outlast a reload', async ({ page }) => {
  await solve(page, '682: uno giusto\n614: uno fuori posto\n100: punti in palio\n780: uno fuori posto\nLa somma è 6');
  const question = page.getByRole('region', { name: 'Unclear row' });
  await expect(question).toContainText('682: uno giusto');
  await expectAccessible(page);
  for (const color of ['black', 'white']) {
    await pause(page);
    await button(question, `Add a ${color} key peg`).click();
    await button(question, 'Next').click();
  }
  await pause(page);
  await button(question, 'Leave it out').click();
  await expect(page).toHaveURL(/rows=682%3D1%2C0\+614%3D0%2C1\+780%3D0%2C1$/);
  await page.reload();
  await expect(summary(page)).toContainText('may narrow it down');
  await expect(page.getByRole('list', { name: 'These lines were not used' }).getByRole('listitem')).toHaveText([
    /Line 3: 100/,
    /Line 5: La somma/,
  ]);
});

test('the last question about a riddle that is to be played leads to the puzzle', async ({ page }) => {
  await page.getByLabel('A guess and its feedback on each line').fill(PADLOCK.replace('nothing is correct', 'niente'));
  await button(page, 'Play it as a puzzle').click();
  const question = page.getByRole('region', { name: 'Unclear row' });
  await question.getByRole('button', { name: /^None/ }).click();
  await button(question, 'Done').click();
  await expect(page).toHaveURL(/puzzle=PUZHTX259TS4VGMM353D7/);
});

test('both answers are given where repeats make the difference, and one tap chooses', async ({ page }) => {
  await solve(page, '1234 2A0B, 1984 1A0B, 1037 1A1B, 5734 2A0B');
  await expect(page.getByRole('list', { name: 'Codes that fit' }).getByRole('listitem')).toHaveCount(3);
  await button(page, 'Solve it without repeats').click();
  await expect(page).toHaveURL(/board=bulls/);
  await expect(summary(page).locator('.solved').getByRole('img', { name: '0, 6, 3, 4' })).toBeVisible();
  await pause(page);
  await button(page, 'Allow repeats').click();
  await expect(button(page, 'Solve it without repeats')).toBeVisible();
});

test('a corrected riddle keeps the rows that are legal on another board', async ({ page }) => {
  await solve(page, '1234 0,2\n1156 0,0\n7234 2,0\n8234 2,0');
  const first = page.getByRole('button', { name: /^Change row/ }).first();
  await expect(first).toHaveText(/2 correct, 0 misplaced\s*Black and white swapped/);
  await first.click();
  await pickBoard(page, 'Bulls');
  await expect(page).toHaveURL(/board=bulls&rows=1234%3D2%2C0\+7234%3D2%2C0\+8234%3D2%2C0$/);
  await expect(page.getByText('Row 2 is not legal on this board')).toBeVisible();
});
