import { expect } from '@playwright/test';
import { button, expectAccessible, play, test } from '../site.ts';

test.use({ viewport: { width: 320, height: 568 }, timezoneId: 'UTC' });

const day = (page, name) => page.getByRole('link', { name, exact: true });

test('on a phone the board comes first, and the streak and the calendar below follow the game', async ({ page }) => {
  await page.clock.install({ time: '2026-12-25T16:55:10Z' });
  await page.goto('./?daily');
  await expect(page.getByText(/^Streak: 0 days/)).toBeInViewport();
  await expect(button(page, 'Submit')).toBeInViewport({ ratio: 1 });
  await expect(page.getByText('Next in 7 h 5 min')).toBeVisible();
  await expect(day(page, 'December 25, today: not played')).toBeVisible();
  await play(page, 'GGGG');
  await expect(day(page, 'December 25, today: begun')).toBeAttached();
  await play(page, 'GOGN');
  await expect(page.getByText(/^Streak: 1 day/)).toBeInViewport();
  await expect(button(page, 'Share')).toHaveClass('primary');
  await page.clock.fastForward('01:00:00');
  await expect(page.getByText(/Next in 6 h \d min/)).toBeVisible();
  await expect(day(page, 'December 25, today: won')).toBeVisible();
  await expect(page.getByRole('link', { name: /^December 26/ })).toHaveCount(0);
});

test("the calendar opens an earlier month's day, and Back returns to today", async ({ page }) => {
  await page.clock.install({ time: '2026-12-25T12:00Z' });
  await page.goto('./?daily');
  await button(page, 'Earlier month').click();
  await expectAccessible(page);
  await day(page, 'November 3: not played').click();
  await expect(page.getByText('Daily · 2026-11-03')).toBeVisible();
  await expect(page.getByText('This date is past')).toBeVisible();
  await expect(day(page, 'November 3: not played')).toHaveAttribute('aria-current', 'page');
  await page.goBack();
  await expect(page.getByText('Daily · 2026-12-25')).toBeVisible();
});
