import { parseBoard, parseCode, score } from '@codebreaker/engine';
import { expect } from '@playwright/test';
import { cracked, play, rows, test } from '../site.ts';

test('the guide opens in a new tab, and each sample game opens in the review', async ({ page, context }) => {
  await page.goto('./');
  const [guide] = await Promise.all([
    context.waitForEvent('page'),
    page.getByRole('link', { name: 'How to play' }).click(),
  ]);
  await expect(guide).toHaveURL(/how-to-play\.html$/);
  const games = guide.getByRole('figure').filter({ has: guide.getByRole('link') });
  await expect(games).toHaveCount(4);
  for (const game of await games.all()) {
    await page.goto(await game.getByRole('link').getAttribute('href'));
    await expect(cracked(page)).toBeVisible();
    await expect(rows(page)).toHaveCount(await game.locator('tbody tr').count());
  }
});

test("a review's habit is kept for Stats, and leads to its part of the guide", async ({ page, context }) => {
  await page.goto('./?game=A7RVXE6F4CTK');
  await play(page, 'GGGG ROGG');
  await expect(page.getByText('Row 1 tested too few kinds of peg.')).toBeVisible();
  await page.goto('./?view=stats');
  const habit = page.getByRole('link', { name: /Test more kinds of peg at once Missed in 1 of 1 game/ });
  const [guide] = await Promise.all([context.waitForEvent('page'), habit.click()]);
  await expect(guide.getByRole('heading', { name: 'Test more kinds of peg at once' })).toBeInViewport();
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test("the sample games show the engine's key pegs", async ({ page }) => {
    await page.goto('how-to-play.html');
    const read = async (place) => parseCode(parseBoard('classic'), await place.locator('.code').textContent());
    const games = await page.locator('figure:has(figcaption)').all();
    expect(games).toHaveLength(4);
    for (const game of games) {
      const secret = await read(game.locator('figcaption'));
      for (const row of await game.locator('tbody tr').all()) {
        const { correct, misplaced } = score(secret, await read(row));
        await expect(row.getByRole('img', { name: `${correct} correct, ${misplaced} misplaced` })).toBeVisible();
      }
    }
  });
});
