import { expect } from '@playwright/test';
import { button, challenge, expectDraft, miss, pickBoard, play, rows, slot, test, win } from './site.ts';

test('the drop-downs play a game, with the newest row on top', async ({ page }) => {
  await page.goto(challenge('ROGG'));
  for (const guess of [
    ['Brown', 'Red', 'Green', 'Orange'],
    ['Red', 'Orange', 'Green', 'Green'],
  ]) {
    for (const [index, label] of guess.entries()) await slot(page, index + 1).selectOption({ label });
    await button(page, 'Submit').click();
  }
  await expect(rows(page).first().getByRole('img', { name: '4 correct, 0 misplaced' })).toBeVisible();
  await expect(rows(page).last().getByRole('img', { name: '1 correct, 2 misplaced' })).toBeVisible();
  await expect(page.getByText('Congratulations!')).toBeVisible();
  await expect(page.getByText('You won in 2 guesses')).toBeVisible();
  await expect(page.getByText('A challenge sets no record.')).toBeVisible();
});

test('the palette, letters, digits and Backspace fill the same drop-downs', async ({ page }) => {
  await page.goto(challenge('ROGG'));
  await button(page, 'Red').click();
  await page.keyboard.type('n2');
  await expectDraft(page, 'RNB.');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert').filter({ hasText: 'Fill slots 3 and 4 first.' })).toBeVisible();
  await page.keyboard.type('z');
  await expect(page.getByText('Z is not a color on this board.')).toBeVisible();
  await button(page, 'Green').click();
  await button(page, 'Green').click();
  await page.keyboard.press('Enter');
  await expect(
    page.getByRole('status').filter({ hasText: 'Row 1: Red, Brown, Green, Green. 3 correct, 0 misplaced.' }),
  ).toBeAttached();
  await expectDraft(page, '....');
});

test('a keyboard alone plays from the drop-downs, and the focus follows the game', async ({ page }) => {
  await page.goto(challenge('BNGG'));
  await slot(page, 1).focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  for (const name of ['brown', 'g', 'g']) {
    await page.keyboard.press('Tab');
    await page.keyboard.type(name);
  }
  await page.keyboard.press('Enter');
  await expect(button(page, 'New game')).toBeFocused();
  await expect(button(page, 'New game')).toHaveCSS('outline-style', 'solid');
  await expect(page.getByRole('heading', { name: 'You won in 1 guess' })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('form', { name: 'Your guess' })).toBeFocused();
});

test('a repeat on bulls is refused with the reason', async ({ page }) => {
  await page.goto('./?board=bulls');
  await slot(page, 1).waitFor();
  await page.keyboard.type('1012');
  await page.keyboard.press('Enter');
  await expect(page.getByText('use 1 only once')).toBeVisible();
  await expect(rows(page)).toHaveCount(0);
});

test('giving up and running out of guesses reveal the code', async ({ page }) => {
  await page.goto(challenge('ROGG'));
  await button(page, 'Give up').click();
  await expect(page.getByText('The code was').getByRole('img', { name: 'Red, Orange, Green, Green' })).toBeVisible();
  await page.goto(challenge('RGB', 'mini-g2'));
  await play(page, 'WWW YYY');
  await expect(page.getByText('Out of guesses')).toBeVisible();
  await expect(page.getByText('Good try!')).toBeVisible();
  await page.getByText('Choices and luck').press('Enter');
  await expect(page.getByText('Still to go')).toBeVisible();
});

test('Give up is the one way out of a begun game, and asks first', async ({ page }) => {
  await page.goto('./?board=7x10');
  await play(page, 'GBRYNOP');
  await expect(button(page, 'New game')).toHaveCount(0);
  await button(page, 'Give up').press('Enter');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alertdialog')).toHaveCount(0);
  await expect(page.getByText('Guess 2')).toBeVisible();
  await button(page, 'Give up').press('Enter');
  await button(page, 'Yes, give up').click();
  await expect(page.getByText('The code was').getByRole('img')).toBeVisible();
  await button(page, 'New game').press('Enter');
  await expect(slot(page, 7)).toBeVisible();
});

test('a record is saved at once, named as text, kept on a tie and beaten', async ({ page }) => {
  const record = page.getByRole('region', { name: 'Record' });
  await page.goto('./');
  await win(page, 4);
  await expect(record).toContainText('Anonymous, 4 guesses');
  await page.reload();
  await page.getByLabel('Your name').fill('x'.repeat(41));
  await expect(page.getByText('at most 40 characters')).toBeVisible();
  await page.getByLabel('Your name').fill('<img src=x> Ada');
  await button(page, 'Save').click();
  await page.reload();
  await expect(record).toContainText('<img src=x> Ada, 4 guesses');

  await button(page, 'New game').click();
  await win(page, 4);
  await expect(page.getByLabel('Your name')).toHaveCount(0);
  await button(page, 'New game').click();
  await win(page, 3);
  await page.getByLabel('Your name').fill('Grace');
  await pickBoard(page, /^Mini/);
  await expect(page.getByText('saved in this browser, as Grace')).toBeVisible();

  // The name on offer is kept too.
  await pickBoard(page, /^Classic/);
  await win(page, 2);
  await pickBoard(page, /^Mini/);
  await pickBoard(page, /^Classic/);
  await expect(record).toContainText('Grace, 2 guess');
});

test('rows are copied, pegs held and colors crossed out by keyboard, and a reload keeps it all', async ({ page }) => {
  await page.goto(challenge('ROGG'));
  await slot(page, 1).waitFor();
  await page.keyboard.type('rhx');
  await expect(button(page, 'Green in slot 1')).toBeFocused();
  for (const key of ['ArrowDown', 'Home', 'Space', 'Escape']) await page.keyboard.press(key);
  await expect(page.getByRole('grid')).toHaveCount(0);
  await play(page, 'yyn');
  await page.keyboard.type('o');
  await page.reload();
  await expectDraft(page, 'RO..');
  await expect(button(page, 'Blue, crossed out')).toBeVisible();
  await button(page, 'Copy row 1').press('Enter');
  await expectDraft(page, 'RYYN');
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 320, height: 640 } });

  test('pegs are held, colors crossed out and rows copied', async ({ page }) => {
    await page.goto(challenge('ROGG'));
    await play(page, 'YYYY');
    const taps = ['Red', 'Blue', 'Blue', 'Green', 'Hold', 'Hold peg 4', 'Hold', 'Notes', 'Blue is out', 'Submit'];
    for (const name of taps) await button(page, name).tap();
    await expectDraft(page, '...G');
    await expect(button(page, 'Blue, crossed out')).toBeVisible();
    for (const name of ['Copy row 2', 'Erase']) await button(page, name).tap();
    await expectDraft(page, 'RB.G');
  });

  test('the largest board has targets of 44 px, and the form stays in view', async ({ page }) => {
    await page.goto(challenge('KKKKKKK', '7x10'));
    await play(page, Array(12).fill('GBRYNOP').join(' '));
    for (const target of await page
      .getByRole('button')
      .or(page.getByRole('combobox'))
      .or(page.getByRole('link'))
      .all()) {
      const { width, height } = await target.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
    await rows(page).nth(8).scrollIntoViewIfNeeded();
    await expect(button(page, 'Submit')).toBeInViewport();

    await play(page, 'WWWWWWW');
    const [submit, newest] = [await button(page, 'Submit').boundingBox(), await rows(page).first().boundingBox()];
    expect(newest.y).toBeGreaterThan(submit.y + submit.height);
  });
});

test('the picker takes a named or a custom board, refuses an impossible one, and is remembered', async ({ page }) => {
  await page.goto('./');
  await miss(page, 1);
  await page.getByRole('button', { name: /^Board:/ }).click();
  await page.getByRole('combobox', { name: 'Pegs' }).selectOption('7');
  await page.getByLabel('Colors may repeat').uncheck();
  await button(page, 'Use this board').click();
  await expect(page.getByText('7 pegs need at least 7 symbols')).toBeVisible();
  await page.getByRole('combobox', { name: 'Colors' }).selectOption('8');
  await page.getByLabel('Guess limit').fill('12');
  await button(page, 'Use this board').click();

  await page.goto('./?view=stats');
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page.getByText('Custom · 7 pegs, 8 colors, no repeats')).toBeVisible();
  await expect(page.getByText('Guess 1 of 12')).toBeVisible();
  await page.getByRole('button', { name: /^Board:/ }).click();
  await page.getByRole('button', { name: /^Classic/ }).click();
  await expect(rows(page)).toHaveCount(1);
});

for (const [link, cause] of [
  ['game=A7RVXE6F4CTM', 'typo'],
  ['board=9x9', '2 to 7 pegs'],
  ['daily=2999-01-01', 'not begun'],
  ['view=review&secret=<b>', 'not a color'],
  ['view=solver&rows=GG', 'not a clue'],
]) {
  test(`the link ?${link} is refused with its cause`, async ({ page }) => {
    await page.goto(`./?${link}`);
    await expect(page.getByText(cause)).toBeVisible();
  });
}

test('after a record the focus is on its name, and then on New game', async ({ page }) => {
  await page.goto('./');
  await win(page, 2);
  await expect(page.getByLabel('Your name')).toBeFocused();
  await page.keyboard.type('Ada\n');
  await expect(page.getByRole('region', { name: 'Record' })).toContainText('Ada, 2 guesses');
  await expect(button(page, 'New game')).toBeFocused();
});

test('a drop-down keeps its arrow on the largest board', async ({ page }) => {
  await page.goto('./?board=7x10');
  const arrow = await page
    .locator('.slot')
    .first()
    .evaluate((slot) => getComputedStyle(slot, '::after').width);
  expect(arrow).toBe('8px');
});

test('on a board of letters H is a peg, and another key holds', async ({ page }) => {
  await page.goto(challenge('HHHH', '4-letters-abcdefgh'));
  await play(page, 'ah*bc');
  await expectDraft(page, '.H..');
});

test('a digit stands for itself on the lock, and a blank is a peg where there are blanks', async ({ page }) => {
  await page.goto(challenge('042', 'lock'));
  await play(page, '042');
  await expect(page.getByText('You won in 1 guess')).toBeVisible();
  await page.goto(challenge('R_G_', 'box-blanks'));
  await button(page, 'Red').click();
  await button(page, 'Blank').click();
  await play(page, 'g_');
  await expect(page.getByText('You won in 1 guess')).toBeVisible();
});
