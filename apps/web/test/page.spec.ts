import { expect } from '@playwright/test';
import { button, expectAccessible, pause, slot, test } from './site.ts';

test('at 320 px with text at 100%, 150% and 200%, the navigation holds all its links', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('./');
  for (const fontSize of ['100%', '150%', '200%']) {
    const boxes = await page.evaluate((fontSize) => {
      document.documentElement.style.fontSize = fontSize;
      return [...document.querySelectorAll('header a')].map((link) => link.getBoundingClientRect().toJSON());
    }, fontSize);
    expect(boxes).toHaveLength(7);
    for (const box of boxes) {
      expect(box.right).toBeLessThanOrEqual(320);
      const neighbors = boxes.filter((other) => Math.abs(other.top - box.top) < 10 && other.left > box.left);
      for (const other of neighbors) expect(other.left - box.right).toBeGreaterThanOrEqual(10);
    }
    if (fontSize === '100%') expect(new Set(boxes.map(({ top }) => top)).size).toBe(2);
  }
});

for (const link of ['./?board=7x10', './?view=solver&rows=GGBB=1,0']) {
  test(`at 320 px with text at 200%, ${link} does not scroll sideways`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.goto(link);
    await slot(page, 1).waitFor();
    await page.addStyleTag({ content: ':root { font-size: 200% !important }' });
    await page.keyboard.type('1 2');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
}

test('a browser that is too old gets a plain message in place of the form', async ({ page }) => {
  await page.addInitScript(() => delete Intl.Segmenter);
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('This browser is too old');
  await expect(page.locator('cb-play-view')).toHaveCount(0);
});

test.describe('the picker', () => {
  test.beforeEach(async ({ page }) => {
    await page.goto('./?board=bulls');
    // The second press comes while the dialog is still loading.
    await page.getByRole('button', { name: /^Board:/ }).evaluate((opener) => (opener.click(), opener.click()));
    await button(page, 'Use this board').waitFor();
    await expect(page.locator('dialog:has(.boards)')).toHaveCount(1);
  });

  test('closes at a tap outside, but not at a drag that ends there', async ({ page }) => {
    await pause(page);
    await page.getByText('Choose a board').hover();
    await page.mouse.down();
    await page.mouse.move(5, 300);
    await page.mouse.up();
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.mouse.click(5, 5);
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  test('keeps bulls in digits when only its limit is set', async ({ page }) => {
    await page.getByLabel('Guess limit').fill('8');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('button', { name: /^Board:.*digits.*no repeats/ })).toBeVisible();
    await expect(page.getByText('Guess 1 of 8')).toBeVisible();
  });

  test('matches a box of colors with blanks, leaving the last rules behind', async ({ page }) => {
    const dialog = page.getByRole('dialog');
    await button(dialog, 'Colors').click();
    await expect(page.getByLabel('Colors may repeat')).toBeChecked();
    for (const name of ['Brown', 'Orange', 'Pink', 'Silver']) await button(dialog, name).click();
    await page.getByLabel('Blanks').check();
    await expectAccessible(page);
    await button(page, 'Use this board').click();
    await expect(slot(page, 4).getByRole('option')).toHaveText([
      'Pick',
      'Red',
      'Pink',
      'Silver',
      'Blue',
      'Yellow',
      'Green',
      'Blank',
    ]);
  });

  test('takes letters, and says when there are too many', async ({ page }) => {
    const dialog = page.getByRole('dialog');
    await button(dialog, 'Letters').click();
    for (const name of 'GHIJK') await button(dialog, name).click();
    await button(page, 'Use this board').click();
    await expect(page.getByText('2 to 10 letters, not 11')).toBeVisible();
    await page.getByRole('combobox', { name: 'Letters' }).selectOption('3');
    await button(page, 'Use this board').click();
    await expect(slot(page, 4).getByRole('option')).toHaveText(['Pick', 'A', 'B', 'C']);
  });
});
