import { expect } from '@playwright/test';
import { button, expectDraft, pause, pickBoard, rows, slot, test } from '../site.ts';

const field = (page) => page.getByLabel('Or type them');
const expectRows = (page, text) => expect.poll(() => new URL(page.url()).searchParams.get('rows')).toBe(text);

async function undo(page) {
  await pause(page);
  await button(page, 'Undo').click();
}

test('Undo takes back a correction, an edit, Start over and a change of board, also after Stats', async ({ page }) => {
  await page.goto('./?view=solver&rows=GGGG=2,0+RRGG=0,0');
  await button(page, 'Change row 2 to 3 correct, 0 misplaced').click();
  await button(page, 'Edit row 1').click();
  await page.keyboard.type('o');
  await page.keyboard.press('Enter');
  await expectRows(page, 'OGGG=2,0 RRGG=3,0');
  await pickBoard(page, 'Classic');
  await page.getByRole('link', { name: 'Stats' }).click();
  await page.getByRole('link', { name: 'Solver' }).click();
  await expect(rows(page)).toHaveCount(2);
  await pickBoard(page, 'Lock');
  await expectRows(page, '');
  await undo(page);
  await button(page, 'Start over').click();
  await page.reload();
  for (const text of ['OGGG=2,0 RRGG=3,0', 'GGGG=2,0 RRGG=3,0', 'GGGG=2,0 RRGG=0,0', 'GGGG=2,0']) {
    await undo(page);
    await expectRows(page, text);
  }
});

test('another tab starts on the board last picked, which leaves the game its own', async ({ page, context }) => {
  await page.goto('./?view=solver');
  await pickBoard(page, 'Box');
  const other = await context.newPage();
  await other.goto('./?view=solver');
  await expect(other.getByRole('button', { name: /^Board: Box/ })).toBeVisible();
  await other.goto('./');
  await expect(other.getByRole('button', { name: /^Board: Classic/ })).toBeVisible();
});

test('a bad row in a link is named, and the good ones stay', async ({ page }) => {
  await page.goto('./?view=solver&rows=GGBB=1,0+GG=1,0+RRYY=0,1');
  await expect(page.getByText('Row 2 of that link is left out. That is 2 pegs')).toBeVisible();
  await expect(rows(page)).toHaveCount(2);
});

test('a conflict comes into view and focus, and Tab goes to its corrections', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 400 });
  await page.goto('./?view=solver&rows=GBRY=0,0+NNNN=0,0');
  await expectDraft(page, 'OOOO');
  await field(page).fill('0,0');
  await button(page, 'Submit').press('Enter');
  await expect(page.getByText('No code fits.')).toBeInViewport();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: /^Change row/ }).first()).toBeFocused();
});

test('Submit is in view on a phone, and a complaint goes once its cause has', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto('./?view=solver');
  await expectDraft(page, 'GGBR');
  await expect(button(page, 'Submit')).toBeInViewport({ ratio: 1 });
  await slot(page, 1).selectOption('');
  await field(page).fill('1,0');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Fill slot 1 first.')).toBeVisible();
  await button(page, 'Red').click();
  await expect(page.getByText('Fill slot 1 first.')).toHaveCount(0);
});

test('key pegs are tapped in, and what is tapped or typed is read back', async ({ page }) => {
  const reading = page.getByRole('group', { name: 'Key pegs' }).getByRole('status');
  await page.goto('./?view=solver');
  await expectDraft(page, 'GGBR');
  await button(page, 'Add a black key peg').click();
  await button(page, 'Add a white key peg').click({ clickCount: 4 });
  await expect(reading).toHaveText('1 correct, 3 misplaced');
  await page.getByRole('button', { name: /^None/ }).click();
  await expect(reading).toHaveText('0 correct, 0 misplaced');
  await field(page).fill('2 1');
  await expect(reading).toHaveText('2 correct, 1 misplaced');
  await field(page).fill('2 1 what');
  await expect(reading).toHaveText('Not understood yet.');
  await button(page, 'Add a white key peg').click();
  await page.keyboard.press('Enter');
  await expectRows(page, 'GGBR=0,1');
});

test('a solver that cannot load stops thinking, and offers a reload', async ({ page, context }) => {
  await context.route('**/worker-*.js', (route) => route.abort());
  await page.goto('./?view=solver');
  await expect(page.getByText('The solver cannot run')).toBeVisible();
  await expect(button(page, 'Reload')).toBeVisible();
});

test('without WebAssembly it says so, and offers none', async ({ page, context }) => {
  await context.route('**/worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `delete globalThis.WebAssembly;${await response.text()}` });
  });
  await page.goto('./?view=solver&rows=GGBB=1,0');
  await expect(page.getByText('needs WebAssembly')).toBeVisible();
  await expect(page.getByText('The solver cannot run')).toBeVisible();
  await expect(button(page, 'Reload')).toHaveCount(0);
});

test('digits in a link to a board of colors get the offer of a board of digits', async ({ page }) => {
  await page.goto('./?view=solver&board=3x10&rows=682=1,0+614=0,1+206=0,2+738=0,0+780=0,1');
  await expect(page.locator('.position').getByRole('img', { name: 'Black, Yellow, Blue' })).toBeVisible();
  await button(page, 'Use that board').click();
  await expect(page.locator('.position').getByRole('img', { name: '0, 4, 2' })).toBeVisible();
  await pause(page);
  await button(page, 'Undo').click();
  await expect(page.getByText('Digits stand for colors here (1 is green).')).toBeVisible();
});
