import { expect } from '@playwright/test';
import { readMessages } from '../../../packages/messages/declare.js';
import { BUILT_SITE, challenge, expectAccessible, serve, test } from './site.ts';

const wordsOf = (tag, key) => readMessages(tag).get(key);
const played = (page) => page.locator('.tray tbody tr');
const picker = (page) => page.locator('select[name=lang]');

async function play(page, ...keys) {
  await page.locator('cb-guess-form').waitFor();
  for (const key of [...keys, 'Enter']) await page.keyboard.press(key);
}

test.describe('in a Spanish browser', () => {
  test.use({ locale: 'es-MX' });

  test('only Spanish is loaded, and English is never seen', async ({ page }) => {
    let letWordsCome;
    const wordsMayCome = new Promise((resolve) => (letWordsCome = resolve));
    const asked = new Set();
    await page.route('**/words/**', async (route) => {
      asked.add(/words\/([^/]+)/.exec(route.request().url())[1]);
      await wordsMayCome;
      await route.continue();
    });
    await page.goto('./');
    await expect(page.locator('header')).toBeHidden();
    letWordsCome();
    await expect(page.getByRole('link', { name: wordsOf('es', 'guide.title') })).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'es');
    await expect(page.locator('.palette .peg')).toHaveText(['1', '2', '3', '4', '5', '6']);
    await expect(page.locator('.peg:not([translate=no])')).toHaveCount(0);
    expect([...asked]).toEqual(['es']);
  });

  test('a switch keeps the game, and is remembered in the guide, but not in the address', async ({ page }) => {
    // On a small board the guess would now and then be the code.
    await page.goto('./?board=7x10');
    await play(page, ...'112rrrr');
    await expect(played(page)).toHaveCount(1);
    await page.keyboard.press('4');
    await picker(page).selectOption('en');
    await expect(played(page).locator('.code')).toHaveText([/G\s*G\s*B(\s*R){4}/]);
    await expect(page.getByRole('combobox', { name: 'Slot 1', exact: true })).toHaveValue('Y');
    await picker(page).selectOption('ru');
    await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
    await expect(played(page)).toHaveCount(1);
    expect(page.url()).not.toContain('lang');
    await page.goto('how-to-play.html');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(wordsOf('ru', 'guide.title'));
  });
});

test('the digit keys of AZERTY, Arabic and Persian keyboards place pegs', async ({ page }) => {
  await page.goto(`${challenge('ROGG')}&lang=fr`);
  await page.locator('cb-guess-form').waitFor();
  for (const init of [{ key: '&', code: 'Digit1' }, { key: '-', code: 'Digit6' }, { key: '٣' }, { key: '۴' }])
    await page.locator('body').dispatchEvent('keydown', init);
  await page.keyboard.press('Enter');
  await expect(played(page).locator('.code')).toHaveText([/1\s*6\s*3\s*4/]);
});

test('in Arabic the page runs from the right, but slots and codes from the left', async ({ page }) => {
  await page.goto(`${challenge('ROGG')}&lang=ar`);
  await play(page, '1', '2', '3', '4');
  await expect(page.locator('html')).toHaveAttribute('dir', 'rtl');
  for (const row of [played(page).locator('.peg'), page.locator('.palette .peg'), page.locator('.slots select')]) {
    await row.first().waitFor();
    const lefts = await row.evaluateAll((pegs) => pegs.map((peg) => peg.getBoundingClientRect().left));
    expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
  }
  await page.goto('./?daily=2024-02-29');
  await expect(page.locator('cb-daily-card h2')).toContainText('2024');
});

test('in Arabic the preview of a sheet fills its frame', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('./?view=make&sheet&lang=ar');
  await page.getByLabel(wordsOf('ar', 'common.howMany')).fill('1');
  await page.keyboard.press('Enter');
  const leftOf = async (selector) => (await page.locator(selector).boundingBox()).x;
  await expect.poll(async () => Math.abs((await leftOf('iframe')) - (await leftOf('.paper')))).toBeLessThan(2);
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow', locale: 'de' });

  const cachedLanguages = (page) =>
    page.evaluate(async () => {
      const keys = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return keys.flat().flatMap(({ url }) => /words\/([^/]+)\/train-/.exec(url)?.[1] ?? []);
    });

  test('only the languages that were chosen are kept, and work', async ({ page }) => {
    const site = await serve(BUILT_SITE);
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(await cachedLanguages(page)).toEqual(['de']);
    await picker(page).selectOption('fr');
    await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
    await expect.poll(() => cachedLanguages(page)).toEqual(['de', 'fr']);
    await picker(page).selectOption('de');
    await expect(page.locator('html')).toHaveAttribute('lang', 'de');
    site.stop();
    await page.goto(`${site.url}?view=train`);
    await expect(page.getByText(wordsOf('de', 'train.vary.title'))).toBeVisible();
  });
});

for (const tag of ['de', 'zh-Hans', 'ar']) {
  test(`the views fit 320 px in ${tag}`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    for (const [link, sign] of [
      [`./?lang=${tag}`, 'cb-guess-form'],
      ['./?view=train', 'cb-train-view a'],
      ['./?view=start', 'cb-guess-form'],
      ['./?view=train&lesson=one-swap', '.swaps'],
      ['./?view=drill&lesson=last-codes', 'cb-guess-form'],
      ['./?view=match', 'cb-match-view button'],
      ['./?view=solver&rows=NRGO=1,2', 'cb-solver-view table'],
      ['./?view=review&secret=ROGG&guesses=GGGG-ROGG', '.Cracked'],
      ['how-to-play.html', 'html:not(.veiled) article'],
    ]) {
      await page.goto(link);
      await page.locator(sign).first().waitFor();
      await expectAccessible(page);
      // Pegs side by side run from the left.
      const mirrored = page.locator(':has(> .peg + .peg), :has(> * + * > .peg):has(> :first-child > .peg)');
      expect(
        await mirrored.evaluateAll((rows) =>
          rows.filter((row) => getComputedStyle(row).direction === 'rtl').map((row) => row.className),
        ),
      ).toEqual([]);
    }
  });
}
