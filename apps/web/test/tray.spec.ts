import { expect } from '@playwright/test';
import { challenge, play, rows, test } from './site.ts';

/** When each of the row's key pegs begins to land, in seconds. */
const landings = (row) =>
  row.locator('.keys > *').evaluateAll((pins) =>
    pins
      .map((pin) => getComputedStyle(pin))
      .filter(({ animationName }) => animationName !== 'none')
      .map(({ animationDelay }) => parseFloat(animationDelay)),
  );

test("the newest row's key pegs land one by one, unless the player asks for less motion", async ({ page }) => {
  await page.goto(challenge('GOYR'));
  await play(page, 'NNOO GBRY');
  expect(await landings(rows(page).first())).toEqual([]);

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const delays = await landings(rows(page).first());
  expect(new Set(delays).size).toBe(3);
  expect(await landings(rows(page).last())).toEqual([]);
});
