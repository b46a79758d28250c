import { formatPuzzleId } from '@codebreaker/engine';
import { expect } from '@playwright/test';
import { position } from '../../../../packages/solver/test/games.ts';
import { button, expectAccessible, expectSpoken, expectDraft, pause, slot, test } from '../site.ts';

/** Five rows, whose proof compares rows and supposes. The answer is RGOO. */
const [rules, clues] = position('classic OYBR=0,2 NBNO=1,0 RBRO=2,0 NOYN=0,1 YGGR=1,1');
const PUZZLE = `./?puzzle=${formatPuzzleId({ rules, clues })}`;

const tray = (page) => page.getByRole('table', { name: 'Rows' });
const hints = (page) => page.getByRole('region', { name: 'Coach' });
const hintButton = (page) => page.getByRole('button', { name: /^(Hint|Show me|Next step)/ });

async function expectInView(...parts) {
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
}

const textOf = async (card) => (await card.locator('.inset').allTextContents()).join();

/** Presses the button, and waits for the words to change. */
async function goOn(control, words) {
  const before = await textOf(words);
  await control.press('Enter');
  await expect.poll(() => textOf(words)).not.toEqual(before);
}

test.use({ viewport: { width: 390, height: 720 } });
test.beforeEach(({ page }) => page.goto(PUZZLE));

test('hints keep rows, answer, step and button in view, fill the answer, and then stop offering more', async ({
  page,
}) => {
  await hintButton(page).waitFor();
  while ((await hintButton(page).count()) > 0) {
    await goOn(hintButton(page), hints(page));
    await expectInView(tray(page), slot(page, 1), hints(page), button(page, 'Check'));
  }
  await expectDraft(page, 'RGOO');
  expect((await slot(page, 1).boundingBox()).y).toBeLessThan((await tray(page).boundingBox()).y);
  await expect(button(page, 'Check')).toBeFocused();
});

test('each step of the proof is in view with its rows and its button', async ({ page }) => {
  await button(page, 'Give up').click();
  await button(page, 'Yes, give up').press('Enter');
  const step = page.locator('.step');
  while (!(await textOf(step)).includes('So the code is')) {
    await goOn(button(page, 'Next step'), step);
    await expectInView(tray(page), page.locator('.known'), step, button(page, 'Next step'));
  }
});

test('a hint that supposes is walked a step at a time, and wiped when it fails', async ({ page }) => {
  await goOn(hintButton(page), hints(page));
  await goOn(hintButton(page), hints(page));
  await expectSpoken(hints(page)).toContain('Suppose that blue is in slot 2.');
  await expect(hints(page)).not.toContainText('this cannot be');
  await expect(page.locator('.tray.supposed [data-mark="correct"]')).toHaveText(['B', 'B']);
  while (!(await textOf(hints(page))).includes('this cannot be')) await goOn(button(page, 'Next step'), hints(page));
  await expect(page.getByRole('status').filter({ hasText: 'We know that' })).toHaveCount(1);
  await expectAccessible(page);
  await goOn(button(page, 'Next step'), hints(page));
  await expect(page.locator('.supposed, [data-mark="correct"]')).toHaveCount(0);
  await expect(tray(page).locator('[data-mark="not-here"]')).toHaveText(['B', 'B']);
});

test('the palette builds an answer, and a wrong one is drawn on the row that it breaks', async ({ page }) => {
  for (const color of ['Red', 'Blue', 'Red', 'Orange']) await button(page, color).click();
  await button(page, 'Check').click();
  await expect(page.locator('.objection')).toContainText('Row 3 was this very guess');
  await expect(tray(page).locator('.marked [data-mark="correct"]')).toHaveCount(4);
});

test('the rows stay in view above the notes, and show what the notes have out', async ({ page }) => {
  await button(page, 'Brown is out').click();
  await expect(tray(page).locator('[data-mark="out"]')).toHaveText(['N', 'N', 'N', 'N']);
  await page.mouse.wheel(0, 2000);
  await expectInView(button(page, 'Give up'), tray(page));
});

test('"Another puzzle" is another, though this one is unfinished', async ({ page }) => {
  await page.getByRole('button', { name: /^Level 4/ }).click();
  await pause(page);
  const address = page.url();
  await page.getByRole('link', { name: /^Level 4/ }).click();
  await expect.poll(() => page.url().includes('puzzle=') && page.url() !== address).toBe(true);
});
