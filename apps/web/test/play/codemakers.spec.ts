import { expect } from '@playwright/test';
import { button, expectAccessible, expectDraft, pause, play, rows, slot, test, unfold } from '../site.ts';

const heading = (page, name) => page.getByRole('heading', { name });

async function startMatch(page, second = 'Grace') {
  await page.goto('./');
  await unfold(page, 'Other ways to play');
  await page.getByRole('link', { name: 'A match' }).click();
  await page.getByLabel('Name of player 1').fill('Ada');
  if (second === 'Grace') await page.getByLabel('Name of player 2').fill(second);
  else await page.getByLabel('Who is player 2').selectOption(second);
  await button(page, 'Start the match').click();
}

async function hide(page, code) {
  await expect(page.getByRole('form', { name: 'Your code' })).toBeFocused();
  await page.keyboard.type(code);
  await expect(page.locator('.slots .peg')).toHaveText(Array(code.length).fill('?'));
  await expectDraft(page, '.'.repeat(code.length));
  await page.keyboard.press('Enter');
}

async function pressEnterOn(page, name) {
  await expect(button(page, name)).toBeFocused();
  await page.keyboard.press('Enter');
}

test('two players share a phone, and nothing shows the code', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await startMatch(page);
  await hide(page, 'ROGG');
  for (const leave of [() => {}, () => page.reload(), () => page.goBack().then(() => page.goForward())]) {
    await leave();
    await expect(heading(page, 'Pass the phone to Grace')).toBeVisible();
    await expect(page.locator('main').locator('.peg, select')).toHaveCount(0);
    expect(await page.evaluate(() => location.search + JSON.stringify(history.state))).not.toContain('ROGG');
  }
  await expectAccessible(page);
  await pressEnterOn(page, 'Start guessing');
  await expectDraft(page, '....');
  await play(page, 'GGBB');
  await page.keyboard.type('RO');
  await page.reload();
  await expectDraft(page, 'RO..');
  await expectAccessible(page);
  await play(page, 'GG');
  await expect(heading(page, 'Grace broke the code in 2 guesses, so Ada scores 2.')).toBeVisible();

  await pressEnterOn(page, 'Next game');
  await hide(page, 'YYNO');
  await pressEnterOn(page, 'Start guessing');
  await button(page, 'Give up').click();
  await expect(page.getByRole('alertdialog')).toContainText('Grace will score 11.');
  await pause(page);
  await button(page, 'Yes, give up').click();
  await expect(heading(page, 'Grace wins the match')).toBeVisible();
  await page.reload();
  await expect(page.getByText('Ada 2, Grace 11').first()).toBeVisible();
  await expect(page.locator('.final-score details p')).toHaveText([
    /Ada: choices cost 0.00 guesses/,
    /Grace: choices cost 0.\d\d guesses, and luck saved 2/,
  ]);
  await expectAccessible(page);
  await pressEnterOn(page, 'Rematch');
  await expect(heading(page, 'Ada, make a code')).toBeVisible();

  await page.goto('./?view=stats');
  await expect(page.getByText('Nothing here yet.')).toBeVisible();
});

test('the computer breaks a code with a reason for each row, and a second tab follows', async ({ page, context }) => {
  await startMatch(page, 'expert');
  await expect(heading(page, 'Ada, make a code')).toBeVisible();
  const other = await context.newPage();
  await other.goto('./?view=match');
  await hide(page, 'GBRY');
  for (const tab of [page, other]) {
    await expect(heading(tab, 'Computer broke the code in 4 guesses')).toBeVisible();
    await expect(tab.getByRole('region', { name: 'Why the computer' }).getByRole('listitem')).toHaveCount(4);
  }
  await expectAccessible(page);
  await pressEnterOn(page, 'Next game');
  await expect(heading(other, 'Ada, guess 1 of 10')).toBeVisible();

  await button(other, 'End the match').click();
  await pause(other);
  await button(other, 'Yes, end the match').click();
  await expect(page.getByText('Play had already ended in another tab.')).toBeVisible();
  await expect(page.getByLabel('Name of player 1')).toHaveValue('Ada');
  await expectAccessible(page);
});

test('a match says why it cannot start', async ({ page }) => {
  await page.goto('./?view=match');
  for (const place of [1, 2]) await page.getByLabel(`Name of player ${place}`).fill('Ada');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Both players are called "Ada".')).toBeVisible();
});

test('the dodger is introduced, resumed, reviewed and counted apart', async ({ page }) => {
  await page.goto('./');
  await unfold(page, 'Other ways to play');
  await page.getByRole('link', { name: 'The dodger' }).click();
  await expect(page.getByText('in under five guesses')).toBeVisible();
  await expectAccessible(page);
  await play(page, 'GGBR');
  await page.reload();
  await play(page, 'RRRR');
  await button(page, 'Hint').click();
  await unfold(page, 'More help');
  await button(page, 'Best guess').click();
  await expect(page.getByText(/leaves the dodger only \d+/).first()).toBeVisible();
  await button(page, 'Give up').click();
  await pause(page);
  await button(page, 'Yes, give up').click();
  await expect(page.getByText('A code that fits every row')).toBeVisible();
  await expect(page.getByText('1 played, 0 won')).toBeVisible();
  const sum = page.locator('dl', { hasText: /Perfect play\s*5 guesses\s*Your choices\s*\+\d guess/ });
  await unfold(page, 'Choices and luck');
  await expect(sum).toBeVisible();
  await expect(page.getByRole('button', { name: /^Try row/ })).toHaveCount(0);

  await page.goto('./?view=stats');
  await expect(page.getByRole('heading', { name: 'Against the dodger' })).toBeVisible();
  await page.getByRole('link', { name: /gave up after 2 guesses/i }).click();
  await unfold(page, 'Choices and luck');
  await expect(sum).toBeVisible();
});

test('a match and a game against the dodger wait among the unfinished games', async ({ page, context }) => {
  await startMatch(page);
  await hide(page, 'ROGG');
  await expect(heading(page, 'Pass the phone')).toBeVisible();
  await page.goto('./?view=dodger&board=mini');
  await play(page, 'RRB');
  await page.close();

  const tab = await context.newPage();
  const unfinished = tab.getByRole('region', { name: 'Unfinished games' });
  await tab.goto('./');
  await expect(unfinished.getByRole('button')).toHaveText([/the match \(Ada 0, Grace 0\)/, /dodger.*\(1 guess\)/]);
  await unfinished.getByRole('button', { name: 'dodger' }).click();
  await expect(rows(tab)).toHaveCount(1);
  await pause(tab);
  await unfinished.getByRole('button', { name: 'the match' }).click();
  await expect(heading(tab, 'Pass the phone to Grace')).toBeVisible();
  await pause(tab);
  await button(tab, 'End the match').click();
  await pause(tab);
  await button(tab, 'Yes, end the match').click();
  await expect(button(tab, 'Start the match')).toBeVisible();
  await tab.goto('./');
  await expect(unfinished.getByRole('button')).toHaveText([/dodger/]);
});

test('without the coach, the dodger hands a guess back and the computer waits', async ({ page }) => {
  await page.route(/worker-.*\.js/, (route) => route.abort());
  await page.goto('./?view=dodger');
  await slot(page, 1).waitFor();
  await page.keyboard.type('GGBR');
  await page.keyboard.press('Enter');
  await expect(page.getByText('The coach could not be loaded.')).toBeVisible();
  await expectDraft(page, 'GGBR');
  await expect(rows(page)).toHaveCount(0);

  await startMatch(page, 'steady');
  await hide(page, 'GBRY');
  await expect(page.getByText('The computer cannot play without the coach.')).toBeVisible();
});
