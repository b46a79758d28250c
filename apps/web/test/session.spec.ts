import { expect } from '@playwright/test';
import { button, challenge, expectAccessible, expectDraft, miss, pause, play, rows, test, win } from './site.ts';

test.use({ timezoneId: 'UTC' });

test.describe('at midnight', () => {
  test.beforeEach(async ({ page }) => {
    await page.clock.install({ time: '2026-12-25T23:59:00Z' });
    await page.goto('./?daily');
  });

  test("giving up, once confirmed, leaves the new day's code alone", async ({ page }) => {
    await button(page, 'Give up').click();
    await page.clock.fastForward('02:00');
    await pause(page);
    await button(page, 'Yes, give up').click();
    await expect(page.getByText('Daily · 2026-12-26')).toBeVisible();
    await play(page, 'GGGG');
    await expect(page.getByText('Guess 2')).toBeVisible();
  });

  test("a reload leads to today's once yesterday's is over, and a link does before that", async ({ page }) => {
    await play(page, 'GGGG');
    await page.clock.fastForward('02:00');
    await page.getByRole('link', { name: "Go to today's" }).click();
    await expect(page.getByText('Daily · 2026-12-26')).toBeVisible();
    await play(page, 'GGGG');
    await button(page, 'Give up').click();
    await pause(page);
    await button(page, 'Yes, give up').click();
    await page.clock.fastForward('24:00:00');
    await expect(page.getByText('A new daily code is out.')).toBeVisible();
    await page.reload();
    await expect(page.getByText('Daily · 2026-12-27')).toBeVisible();
  });

  test("a friend's challenge that holds the day's code extends the streak", async ({ page }) => {
    await page.goto(challenge('GOGN'));
    await expect(page.getByText("Your friend's code is today's daily code")).toBeVisible();
    await play(page, 'GOGN');
    await expect(page.getByText(/^Streak: 1 day/)).toBeVisible();
  });
});

test("a record's name replaces the one on offer, outlasts a move in another tab, and can be corrected", async ({
  page,
  context,
}) => {
  const record = page.getByRole('region', { name: 'Record' });
  await page.goto('./');
  await win(page, 3);
  await page.getByLabel('Your name').fill('Alice');
  await button(page, 'New game').click();
  await win(page, 2);
  await expect(page.getByLabel('Your name')).toBeFocused();

  const other = await context.newPage();
  await other.goto('./?board=4x7');
  await miss(other, 1);
  await expect(page.getByRole('button', { name: /^Continue/ })).toBeVisible();
  await page.keyboard.type('Bbo\n');
  await expect(record).toContainText('Bbo, 2 guesses');
  await button(page, 'Change the name').click();
  await expect(page.getByLabel('Your name')).toBeFocused();
  await page.keyboard.type('Bob\n');
  await expect(record).toContainText('Bob, 2 guesses');
  await expect(button(page, 'New game')).toBeFocused();
});

test('every match is listed, and a finished one opens again', async ({ page }) => {
  await page.goto('./?view=match&board=mini');
  await page.getByLabel('Name of player 1').fill('Ada');
  await button(page, 'Start the match').click();
  for (const next of ['Next game', 'New match']) {
    await expect(page.getByRole('form', { name: 'Your code' })).toBeFocused();
    await page.keyboard.type('RGB\n');
    await expect(button(page, 'Start guessing')).toBeFocused();
    await page.keyboard.press('Enter');
    await play(page, 'RGB');
    await expect(button(page, next)).toBeVisible();
    await pause(page);
    await button(page, next).click();
  }
  await page.reload();
  await expect(page.getByRole('region', { name: 'Your matches' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: /Ada.*finished/ }).click();
  await expect(page.getByRole('heading', { name: 'The match is a tie' })).toBeVisible();
});

test('the dodger shows that it is thinking, keeps the guess through a reload, and answers two presses once', async ({
  page,
  context,
}) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await context.route(/worker.*\.js/, (route) => held.then(() => route.continue()).catch(() => {}));
  await page.goto('./?view=dodger');
  for (const guess of ['GGBB', '']) {
    await expectDraft(page, guess ? '....' : 'GGBB');
    await page.keyboard.type(`${guess}\n\n`);
    await expect(page.getByText('Thinking…')).toBeVisible();
    if (guess) await page.reload();
  }
  release();
  await expectDraft(page, '....');
  await expect(rows(page)).toHaveCount(1);
});

test('a game that was left before its review ended gets its cost in Stats', async ({ page, context }) => {
  await context.route(/worker.*\.js/, () => {});
  await page.goto(challenge('ROGG'));
  await play(page, 'GGGG ROGG');
  await page.goto('./how-to-play.html');
  await context.unrouteAll({ behavior: 'ignoreErrors' });
  await page.goto('./?view=stats');
  await expect(page.getByText(/ · cost \d\.\d\d guesses/)).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Cost per game' })).toHaveCount(0);
});
