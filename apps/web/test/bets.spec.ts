import { expect } from '@playwright/test';
import { button, challenge, expectAccessible, expectDraft, play, slot, test, turnWarningsOn } from './site.ts';

const coach = (page) => page.getByRole('region', { name: 'Coach' });
const draftOf = async (page) =>
  (await Promise.all([1, 2, 3, 4].map((number) => slot(page, number).inputValue()))).map((peg) => peg || '.').join('');

async function press(page, name, text) {
  await button(page, name).press('Enter');
  await expect(coach(page)).toContainText(text);
}

test.beforeEach(async ({ page }) => {
  await page.goto(challenge('NGOO'));
  await play(page, 'GBRY RRNO');
});

test('questions are answered by tapping, through a reload and in a second tab', async ({ page, context }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  const slotNumber = () =>
    page
      .locator('.well')
      .first()
      .evaluate((well) => getComputedStyle(well, '::before').display);
  expect(await slotNumber()).toBe('none');
  await press(page, 'Hint', 'Which peg of row 2 got the');
  expect(await slotNumber()).toBe('block');
  await press(page, 'Orange, peg 4 of row 2', 'That can work');
  await press(page, 'Red, peg 1 of row 2', 'cannot be in slot 3');
  await expectDraft(page, '..RO');
  await expect(page.locator('td .tally')).toHaveText(['✓', '✕']);
  await expectAccessible(page);
  await page.reload();
  await press(page, 'Brown, peg 3 of row 2', 'Which slot does');
  await expectDraft(page, '...O');
  await press(page, 'Slot 1', 'Which peg of row 1');

  const other = await context.newPage();
  await other.goto(challenge('NGOO'));
  await press(other, 'Show me', 'Then it moves');
  await expect(page.locator('td .tally')).toHaveText(['✓', '✓']);
  expect(await draftOf(page)).toMatch(/^N(\.[GBY]|[GBY]\.)O$/);
});

test('the cursor leaves the slot of a wrong answer along with its peg', async ({ page }) => {
  await press(page, 'Hint', 'Which peg of row 2 got the');
  await press(page, 'Red, peg 2 of row 2', 'Try again');
  await press(page, 'Orange, peg 4 of row 2', 'That can work');
  await button(page, 'Brown').click();
  await expectDraft(page, 'N..O');
});

test('the cursor leaves a slot whose wrong peg has been mended by an answer', async ({ page }) => {
  await press(page, 'Hint', 'Which peg of row 2 got the');
  await slot(page, 4).selectOption('Y');
  await expect(coach(page)).toContainText('cannot be in slot 4');
  await press(page, 'Orange, peg 4 of row 2', 'That can work');
  await button(page, 'Brown').click();
  await expectDraft(page, 'N..O');
});

test('a whole guess typed over an answer takes its place', async ({ page }) => {
  await press(page, 'Hint', 'Which peg');
  await press(page, 'Show me', 'Then it stays');
  await page.keyboard.type('yybn');
  await expectDraft(page, 'YYBN');
});

test('an objection goes when its cause does, and the best guess is a tap away', async ({ page }) => {
  await slot(page, 1).selectOption('G');
  await press(page, 'Hint', 'cannot be in slot 1');
  await slot(page, 1).selectOption('');
  await expect(coach(page)).toContainText('Which peg of row 2');
  await page.getByText('More help').click();
  await button(page, 'Best guess').press('Enter');
  await button(page, 'Put it in my row').press('Enter');
  await expect.poll(() => draftOf(page)).not.toContain('.');
});

test('a wrong note stays marked until it is changed', async ({ page }) => {
  await button(page, 'Notes').click();
  await button(page, 'Brown in slot 1').click();
  await press(page, 'Hint', 'Check your notes');
  await press(page, 'Hint', 'Which peg');
  await page.reload();
  await expect(page.locator('.doubted')).toHaveCount(1);
  await button(page, 'Brown in slot 1').click();
  await expect(button(page, 'Brown in slot 1')).not.toHaveClass(/doubted/);
});

test('the count needs no hint first, and is folded away until it is wanted', async ({ page }) => {
  await expect(button(page, 'How many codes fit?')).toBeHidden();
  await page.getByText('More help').click();
  await button(page, 'How many codes fit?').press('Enter');
  await expect(page.getByRole('region', { name: 'Answer' }).getByText('30 codes still fit every row.')).toBeVisible();
});

test('with warnings on a full form is checked at once, which counts as a hint once a row objects', async ({ page }) => {
  const isHinted = () => page.evaluate(() => JSON.stringify(localStorage).includes('hinted'));
  await page.keyboard.type('NGOO');
  await expect(page.locator('td .tally')).toHaveCount(0);
  await turnWarningsOn(page);
  await expect(page.locator('td .tally')).toHaveText(['✓', '✓']);
  expect(await isHinted()).toBe(false);
  await slot(page, 4).selectOption('N');
  await expect(page.locator('td .tally')).toHaveText(['✕', '✓']);
  await expectAccessible(page);
  await page.reload();
  await expect(page.locator('td .tally.objects')).toHaveCount(1);
  expect(await isHinted()).toBe(true);
});
