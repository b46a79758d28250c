import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { compileCatalog } from '../../../packages/messages/src/compile.ts';
import { faultsIn, inPseudo } from '../../../packages/messages/test/pseudo.ts';
import { challenge, test } from './site.ts';

test.use({ viewport: { width: 360, height: 640 } });

test.beforeEach(({ page }) =>
  page.route('**/words/en/*', (route) => {
    const [, name] = /(\w+)-\w{8}\.json$/.exec(route.request().url());
    const english = JSON.parse(readFileSync(new URL(`../../../packages/messages/en/${name}.json`, import.meta.url)));
    const body = compileCatalog(JSON.stringify(inPseudo(english)), '{}');
    return route.fulfill({ contentType: 'application/json', body });
  }),
);

/** All that the view shows or says to a screen reader, with its folds open. */
async function expectNoFaults(page) {
  await page.locator('details').evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
  await page.waitForLoadState('networkidle');
  const tree = await page.locator('main').ariaSnapshot();
  const text = tree.replace(/^ *- \/url.*|^ *- '?[a-z/]+|\[[\w=]+\]|http\S*/gm, '');
  expect(text).toContain('‹');
  expect(faultsIn(text, ['January', 'February', 'March'])).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
}

for (const [link, sign] of [
  ['./', 'cb-guess-form'],
  ['./?daily=2024-02-29', 'cb-daily-card h2'],
  ['./?view=start', 'cb-start-view button'],
  ['./?view=train', 'cb-train-view a'],
  ['./?view=drill&lesson=vary-your-colors', 'cb-exercise-view table'],
  ['./?puzzle=PUZPJKSGXS4Z4FPH3AH', 'cb-guess-form'],
  ['./?view=make', 'cb-make-view button'],
  ['./?view=match', 'cb-match-view button'],
  ['./?view=stats', 'cb-stats-view button'],
  ['./?view=solver&rows=NRGO=1,2+NBRG=1,1', 'cb-solver-view table'],
  ['./?view=solver&rows=GGGG=2,0+RRGG=0,0', 'cb-solver-view table'],
  ['./?view=review&secret=ROGG&guesses=GGGG-GGGG-ROGG', 'cb-review .Cracked'],
]) {
  test(`${link} says nothing that is not in a catalog`, async ({ page }) => {
    await page.goto(link);
    await page.locator(sign).first().waitFor();
    await expectNoFaults(page);
  });
}

test('nor does a game, with its hints and its end', async ({ page }) => {
  await page.goto(challenge('ROGG'));
  await page.locator('cb-guess-form').waitFor();
  await page.keyboard.type('gbry\n');
  await page.locator('button.hint').press('Enter');
  await page.locator('cb-slide').waitFor();
  await expectNoFaults(page);
  await page.keyboard.type('rogg\n');
  await page.locator('cb-result .Cracked').first().waitFor();
  await expectNoFaults(page);
});
