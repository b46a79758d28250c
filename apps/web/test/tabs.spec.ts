import { expect } from '@playwright/test';
import { button, challenge, miss, play, rows, slot, test, win } from './site.ts';

// How the page shows what the referee decides, across tabs, reloads and midnight.

const figures = (page) => page.locator('dd');

async function secondTab(context, link) {
  const tab = await context.newPage();
  await tab.goto(link);
  await slot(tab, 1).waitFor();
  return tab;
}

test('every tab shows a game as it stands, and it ends once', async ({ page, context }) => {
  await page.goto('./');
  const secret = await miss(page, 1);
  const other = await secondTab(context, './');
  await miss(page, 2);
  await expect(rows(other)).toHaveCount(3);
  await play(other, secret);
  await page.getByText('You won in 4 guesses').waitFor();
  await page.reload();
  await expect(rows(page)).toHaveCount(4);
  await page.goto('./?view=stats');
  await expect(figures(page)).toHaveText(['1', '1', '4.00', '1', '1', '0']);
});

test('a tab that has heard nothing catches up when it moves', async ({ page, context }) => {
  await page.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
  await page.clock.setFixedTime('2026-12-25T12:00');
  await page.goto('./?daily');
  await slot(page, 1).waitFor();
  await play(await secondTab(context, './?daily'), 'GGGG GOGN');
  await page.keyboard.type('GOGN\n');
  await expect(page.getByText('You won in 2 guesses')).toBeVisible();
  await expect(page.getByText(/^Streak: 1 day/)).toBeVisible();
});

test('pegs typed straight after Enter go into the next guess', async ({ page }) => {
  await page.goto(challenge('ROGG'));
  await slot(page, 1).waitFor();
  await page.keyboard.type('gggg\nbbbb\nyyyy\nrogg\n');
  await expect(page.getByText('You won in 4 guesses')).toBeVisible();
});

test("a finished challenge's link shows its result, and another go is no win", async ({ page, context }) => {
  await page.goto(challenge('ROGG'));
  await play(page, 'GGGG BBBB ROGG');
  const again = await context.newPage();
  await again.goto(challenge('ROGG'));
  await button(again, 'Play this code again').click();
  await play(again, 'ROGG');
  await expect(again.getByText('You have seen this code before')).toBeVisible();
  await page.goto('./?view=stats');
  await expect(figures(page)).toHaveText(['2', '1', '3.00', '1', '1', '0']);
});

test.describe('overnight', () => {
  test.beforeEach(({ page }) => page.clock.install({ time: '2026-12-25T22:00' }));

  test("Daily keeps an address for bookmarks, and an open tab turns to today's", async ({ page }) => {
    await page.goto('./?daily');
    await expect(page.getByText('Daily · 2026-12-25')).toBeVisible();
    await page.clock.fastForward('10:00:00');
    await expect(page.getByText('Daily · 2026-12-26')).toBeVisible();
    await expect(page).toHaveURL(/\?daily$/);
  });

  test("tomorrow's link counts once tomorrow has come", async ({ page }) => {
    await page.goto('./?daily=2026-12-26');
    await expect(page.getByText('Daily · 2026-12-26')).toBeVisible();
    await page.clock.fastForward('10:00:00');
    await page.reload();
    await play(page, 'GYOY');
    await expect(page.getByText(/^Streak: 1 day/)).toBeVisible();
  });
});

test('a record can be named after a reload or in a new tab, and a tie takes nothing', async ({ page, context }) => {
  const record = page.getByRole('region', { name: 'Record', exact: true });
  await page.goto('./');
  await win(page, 4);
  await page.getByLabel('Your name').fill('Bob');
  await button(page, 'New game').click();
  await win(page, 3);
  await expect(record).toContainText('Anonymous, 3 guesses');
  await page.reload();
  await expect(page.getByLabel('Your name')).toBeVisible();
  const other = await secondTab(context, './');
  await expect(other.getByLabel('Your name')).toBeVisible();
  await win(other, 3);
  await other.reload();
  await expect(other.getByText('You won in 3 guesses')).toBeVisible();
  await expect(other.getByLabel('Your name')).toHaveCount(0);
});

test('a dismissed notice of full storage returns with the next move that is lost', async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
  });
  await page.goto(challenge('ROGG'));
  for (const [guess, loss] of [
    ['GGGG', 'That move was not saved'],
    ['BBBB', 'That move was not saved'],
    ['ROGG', 'This game was not saved'],
  ]) {
    await play(page, guess);
    await expect(page.getByText(loss)).toContainText('storage is full');
    await button(page, 'Dismiss').press('Enter');
    await expect(page.getByText('storage is full')).toHaveCount(0);
  }
});

test('the browser is asked to keep the data once a game is finished, and Stats says why', async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await page.goto(challenge('ROGG'));
  await play(page, 'GGGG');
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  await play(page, 'ROGG');
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(true);
  await page.goto('./?view=stats');
  await expect(page.getByRole('region', { name: 'Your data' })).toContainText('Safari can after seven days');
});

test('Stats keeps its board and place after Back, and Play lists every unfinished game', async ({ page }) => {
  const game = (id, board, secret, more) => ({
    version: 1,
    id,
    board,
    secret,
    origin: 'random',
    startedAt: '2026-01-01T09:00:00.000Z',
    startedOn: '2026-01-01',
    ...more,
  });
  const ended = (id, board, secret, day) =>
    game(id, board, secret, { guesses: [secret], finishedAt: `2026-01-0${day}T09:01:00.000Z` });
  const items = [
    ...Array.from({ length: 25 }, (_, n) => [`history/games/m${n}`, ended(`m${n}`, 'mini', 'RGB', 1)]),
    ['history/games/c', ended('c', 'classic', 'ROGG', 2)],
    ...Array.from({ length: 7 }, (_, n) => [
      `unfinished/u${n}.x.json`,
      game(`u${n}`, 'mini', 'RGB', { guesses: ['WWW'] }),
    ]),
  ];
  await page.goto('./');
  await page.evaluate(
    (items) => items.forEach(([name, data]) => (localStorage[`codebreaker:${name}`] = JSON.stringify(data))),
    items,
  );
  await page.reload();
  await page.getByText('2 more').click();
  await expect(page.getByRole('button', { name: /^Continue mini/ })).toHaveCount(7);

  await page.goto('./?view=stats');
  await page.getByRole('combobox', { name: 'Board' }).selectOption('mini');
  await button(page, 'Show more').press('Enter');
  const last = page.getByRole('link', { name: /won in/ }).nth(24);
  await last.click();
  await page.getByRole('heading', { name: 'You won in 1 guess' }).waitFor();
  await page.goBack();
  await expect(last).toBeInViewport();
});
