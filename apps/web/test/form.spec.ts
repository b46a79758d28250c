import { expect } from '@playwright/test';
import { button, challenge, expectDraft, pause, play, rows, slot, test, turnWarningsOn } from './site.ts';

const cursor = (page) => page.locator('.slot:has(.cursor)').getByRole('combobox');

test.beforeEach(async ({ page }) => {
  await page.goto(challenge('ROGG'));
  await slot(page, 1).waitFor();
});

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('the focus shows, and is on what Enter will do', async ({ page }) => {
  await page.keyboard.type('r g');
  await expect(page.getByRole('form', { name: 'Your guess' })).toBeFocused();
  await expect(page.locator('.cursor .hole')).toHaveCSS('outline-width', '4px');
  await page.keyboard.type('x');
  await expect(button(page, 'Green in slot 1')).toBeFocused();
  await expect(button(page, 'Green in slot 1')).toHaveCSS('outline-style', 'solid');
  await page.keyboard.type('xby');
  await expect(button(page, 'Submit')).toBeFocused();
  await expect(button(page, 'Submit')).toHaveCSS('outline-style', 'solid');
  await press(page, 'Enter');
  await expect(rows(page)).toHaveCount(1);
  await expect(page.getByRole('form', { name: 'Your guess' })).toBeFocused();
});

for (const height of [480, 568]) {
  test(`on a phone ${height} px high, a warning after hints is in plain view`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height });
    await play(page, 'nnbb');
    await turnWarningsOn(page);
    for (const [name, text] of [
      ['Hint', 'Row 1 has no'],
      ['Show me', 'are out'],
    ]) {
      await pause(page);
      await button(page, name).click();
      await expect(page.getByRole('region', { name: 'Coach' }).getByText(text)).toBeInViewport();
    }
    await page.keyboard.type('nggg\n');
    const warning = page.locator('p', { hasText: 'Warning:' });
    await expect(warning).toBeInViewport({ ratio: 1 });
    await expect(button(page, 'Play it anyway')).toBeFocused();
    const [above, below] = [await button(page, 'Play it anyway').boundingBox(), await warning.boundingBox()];
    expect(below.y).toBeGreaterThan(above.y + above.height);
  });
}

test('a copied row is erased from its end, and Backspace takes back the peg just typed', async ({ page }) => {
  await play(page, 'nnoo');
  await button(page, 'Copy row 1').click();
  await press(page, 'g', 'Backspace');
  await expectDraft(page, '.NOO');
  await button(page, 'Copy row 1').click();
  await press(page, 'Backspace');
  await expectDraft(page, 'NNO.');
  await press(page, 'Backspace', 'Backspace', 'Backspace', ...'gbry');
  await expectDraft(page, 'GBRY');
});

test('H holds the peg just typed, and a copied row goes round the held pegs', async ({ page }) => {
  await play(page, 'gbhry');
  await page.keyboard.type('oh');
  await play(page, 'nn');
  await expectDraft(page, 'OB..');
  await button(page, 'Copy row 1').click();
  await expectDraft(page, 'OBRY');
});

test('a drop-down takes its own letters and arrows, with the one cursor on it', async ({ page }) => {
  await slot(page, 1).focus();
  await page.keyboard.type('brown');
  await expectDraft(page, 'N...');
  await expect(cursor(page)).toBeFocused();
  await press(page, 'Tab', 'ArrowDown', 'ArrowDown');
  await expectDraft(page, 'NB..');
  await expect(cursor(page)).toHaveAccessibleName('Slot 2');
  await button(page, 'Red').click();
  await button(page, 'Red').click();
  await slot(page, 4).focus();
  await press(page, 'Enter');
  await expect(rows(page).getByRole('img', { name: 'Brown, Blue, Red, Red' })).toBeVisible();
  await expect(slot(page, 1)).toBeFocused();
});

test("a color's letter works in a drop-down, and tabbing on to the palette leaves the cursor alone", async ({
  page,
}) => {
  await slot(page, 1).focus();
  await press(page, 'n', 'Tab', 'Tab', 'Tab', 'Tab');
  await expect(button(page, 'Green')).toBeFocused();
  await press(page, 'Enter');
  await expectDraft(page, 'NG..');
});

test('Enter after a click on a note plays the row', async ({ page }) => {
  await play(page, 'yyyy');
  await page.keyboard.type('gbrn');
  await button(page, 'Notes').click();
  await button(page, 'Blue in slot 3').click();
  await press(page, 'Enter');
  await expect(rows(page)).toHaveCount(2);
  await expect(button(page, 'Blue in slot 3')).toHaveAccessibleDescription('ruled out');
});

test('a long press or a held key fills the row with one color', async ({ page }) => {
  await button(page, 'Blue').click();
  await button(page, 'Red').click({ delay: 900 });
  await expectDraft(page, 'BRRR');
  await expect(page.getByText('Every slot is filled')).toHaveCount(0);
  await press(page, 'Enter');
  await expect(rows(page)).toHaveCount(1);
  for (let repeat = 0; repeat < 6; repeat++) await page.keyboard.down('g');
  await expectDraft(page, 'GGGG');
  await expect(page.getByText('Every slot is filled')).toHaveCount(0);
});

test('digits typed for colors are explained once', async ({ page }) => {
  await page.keyboard.type('12');
  await expect(page.getByText('Digits stand for colors here (1 is green).')).toBeVisible();
  await play(page, '34');
  await page.keyboard.type('1');
  await expectDraft(page, 'G...');
  await expect(page.getByText('Digits stand for colors')).toHaveCount(0);
});
