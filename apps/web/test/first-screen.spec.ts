import { expect } from '@playwright/test';
import { firstScreenKilobytes, firstScreenScripts } from '../../../bench/first-screen.js';
import { slot, test } from './site.ts';

test("the first screen's scripts and words are under 75 kB gzipped", () => {
  expect(firstScreenKilobytes()).toBeLessThan(75);
});

test('the board is drawn with no script but those that were counted', async ({ page }) => {
  const isUncounted = ({ pathname }) =>
    /\.js(on)?$/.test(pathname) && !firstScreenScripts().some((script) => pathname.endsWith(script));
  // These requests are never answered.
  await page.route(isUncounted, () => {});
  await page.goto('./', { waitUntil: 'commit' });
  await expect(slot(page, 1)).toBeVisible();
});
