import { expect } from '@playwright/test';
import { button, challenge, expectAccessible, expectDraft, play, rows, slot, test, turnWarningsOn } from './site.ts';

const coach = (page) => page.getByRole('region', { name: 'Coach' });
const draftOf = async (page) =>
  (await Promise.all([1, 2, 3, 4].map((number) => slot(page, number).inputValue()))).map((peg) => peg || '.').join('');

async function hint(page, text) {
  await button(page, 'Hint').press('Enter');
  await expect(coach(page).getByText(text)).toBeVisible();
}

test.beforeEach(async ({ page }) => {
  await page.goto(challenge('NGOO'));
  await play(page, 'GBRY RRNO');
});

test('a bet fills the form and is drawn on the rows, through a reload and in a second tab', async ({
  page,
  context,
}) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await hint(page, 'A bet, 1 of 3');
  const draft = await draftOf(page);
  expect(draft.match(/\./g)).toHaveLength(2);
  const badges = (tab) => rows(tab).locator('.spot [data-pin]');
  await expect(badges(page)).toHaveCount(2);
  await expectAccessible(page);
  await page.reload();
  await expectDraft(page, draft);
  await expect(badges(page)).toHaveCount(2);

  const other = await context.newPage();
  await other.goto(challenge('NGOO'));
  await hint(other, 'A bet, 2 of 3');
  await expect(badges(page)).toHaveCount(3);
  await hint(page, 'fits every row');
  expect(await draftOf(page)).toMatch(RegExp(draft));
  await button(page, 'Erase').click();
  await expect(badges(page)).toHaveCount(0);
});

test('a whole guess typed over a bet takes its place', async ({ page }) => {
  await hint(page, 'A bet, 1 of 3');
  await page.keyboard.type('yybn');
  await expectDraft(page, 'YYBN');
});

test("hints start from the player's pegs, and take out those that a row objects to", async ({ page }) => {
  await slot(page, 1).selectOption('G');
  await slot(page, 4).selectOption('O');
  await hint(page, 'Row 1 objects');
  await expectDraft(page, '...O');
});

test('a wrong note stays marked until it is changed', async ({ page }) => {
  await button(page, 'Notes').click();
  await button(page, 'Brown in slot 1').click();
  await hint(page, 'Check your notes');
  await hint(page, 'A bet, 1 of');
  await page.reload();
  await expect(page.locator('.doubted')).toHaveCount(1);
  await button(page, 'Brown in slot 1').click();
  await expect(button(page, 'Brown in slot 1')).not.toHaveClass(/doubted/);
});

test('the count needs no hint first, and is folded away until it is wanted', async ({ page }) => {
  await expect(button(page, 'How many codes fit?')).toBeHidden();
  await page.getByText('More help').click();
  await button(page, 'How many codes fit?').press('Enter');
  await expect(coach(page).getByText('30 codes still fit.')).toBeVisible();
});

test('with warnings on a full form is checked at once, which counts as a hint once a row objects', async ({ page }) => {
  const isHinted = () => page.evaluate(() => JSON.stringify(localStorage).includes('hinted'));
  await page.keyboard.type('NGOO');
  await expect(page.locator('.tally')).toHaveCount(0);
  await turnWarningsOn(page);
  await expect(page.locator('.tally')).toHaveText(['✓', '✓']);
  expect(await isHinted()).toBe(false);
  await slot(page, 4).selectOption('N');
  await expect(page.locator('.tally')).toHaveText(['✕', '✓']);
  await expectAccessible(page);
  await page.reload();
  await expect(page.locator('.tally.objects')).toHaveCount(1);
  expect(await isHinted()).toBe(true);
});
