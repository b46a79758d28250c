import { expect } from '@playwright/test';
import { button, challenge, expectAccessible, play, rows, slot, test, win } from './site.ts';

test.use({ viewport: { width: 320, height: 640 } });

/** The words that can be seen, but for those on controls and the letters on pegs. */
function wordsOn(page) {
  return page.getByRole('region', { name: 'First steps' }).evaluate(function read(node) {
    if (node instanceof Text) return node.data.match(/\p{L}[\p{L}’]*/gu) ?? [];
    if (!(node instanceof Element) || node.matches('button, a, select, th, .peg, .unseen')) return [];
    return [...(node.shadowRoot ?? node).childNodes].flatMap(read);
  });
}

test('the first steps are done by keyboard, in few words, without WebAssembly, and store nothing', async ({ page }) => {
  async function expectScreen(title) {
    await expect(page.getByRole('heading', { name: title })).toBeVisible();
    const words = await wordsOn(page);
    expect(words.join(' ')).toContain(title);
    expect(words.length, words.join(' ')).toBeLessThanOrEqual(12);
  }
  async function type(keys, title) {
    await page.keyboard.type(keys);
    await expectScreen(title);
  }
  async function answer(label, title = 'Your turn') {
    await button(page, label).press('Enter');
    await expectScreen(title);
  }

  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto('./');
  await page.getByRole('link', { name: 'New here?' }).press('Enter');
  await expectScreen('Make a guess');
  await type('rbg\n', 'All black');
  await expect(button(page, 'Next')).toHaveCount(0);
  await type('\n', 'Now try this guess');
  await type('\n', 'Your key pegs');
  await expect(page.getByRole('status').filter({ hasText: 'Slot 2 is misplaced' })).toHaveCount(1);
  await expectAccessible(page);
  await type('\n', 'Your turn');

  await answer('nothing', 'Look again');
  await answer('wrong place');
  await answer('right place', 'Look again');
  await answer('nothing');
  await answer('wrong place', 'Look again');
  await answer('right place', 'Well done');
  await type('\n', 'Your turn');
  await answer('right place');
  await answer('wrong place');
  await answer('wrong place', 'Look again');
  await answer('nothing', 'Well done');
  await type('\n', 'Your turn');
  await answer('wrong place');
  await answer('wrong place');
  await answer('nothing', 'Well done');
  await type('\n', 'Find the code');

  await page.reload();
  await expectScreen('Find the code');
  await type('rgb\n', 'Not yet');
  await expect(rows(page).locator('.spot:has([data-pin=W])')).toHaveText(['R']);
  await expect(rows(page).locator('.spot:has([data-pin=R])')).toHaveText(['B']);
  await type('yrb\n', 'You found it');
  await type('\n', 'A real game hides this');
  await type('\n', 'Find the code');
  await type('gby\n', 'Not yet');
  await expect(rows(page).locator('.spot [data-pin], .tally')).toHaveCount(0);
  for (const [keys, title, words] of [
    ['g', 'Not yet', 'Dashed pegs mean'],
    ['by', 'Not yet', 'Row 1 says no'],
    ['\ngyb', 'You tried that already', 'This could be the code'],
  ]) {
    await type(keys, title);
    await expect(page.getByText(words)).toBeVisible();
  }
  await expect(rows(page).getByRole('img', { name: 'Agrees' })).toHaveCount(2);
  await expectAccessible(page);
  await type('\nbgy\n', 'You found it');
  await type('\n', 'You are ready to play');

  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: /^Board: Mini/ })).toBeVisible();
  await expect(page.getByRole('link', { name: 'New here?' })).toHaveCount(0);
});

test("a tap on a row's key pegs says what they mean, until the next key", async ({ page }) => {
  await page.goto(challenge('ROGG'));
  await play(page, 'RGOB');
  await page.getByRole('img', { name: '1 correct, 2 misplaced' }).click();
  const meaning = page.getByRole('status').filter({ hasText: 'Key pegs do not say which pegs.' });
  await expect(meaning).toContainText(/1 peg is in the right place.\s+2 pegs are in the code, but in the wrong place/);
  await expect(meaning).toBeInViewport({ ratio: 0.99 });
  await page.keyboard.type('r');
  await expect(meaning).toHaveCount(0);
  await expect(slot(page, 1)).toHaveValue('R');
});

test('the legend stays until the first win, though that sets no record', async ({ page }) => {
  const legend = page.getByText('They say how many, not which pegs.');
  await page.goto(challenge('ROGG'));
  await play(page, 'YYYY');
  await expect(legend).toBeVisible();
  await play(page, 'ROGG');
  await page.goto(challenge('BBGG'));
  await play(page, 'YYYY');
  await expect(legend).toHaveCount(0);
});

test('a name of 40 letters does not widen the page', async ({ page }) => {
  const name = 'W'.repeat(40);
  await page.goto('./');
  await win(page, 2);
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  for (const address of [undefined, './']) {
    if (address) await page.goto(address);
    await page.getByText(name).first().waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  }
});

test('black and white key pegs survive forced dark mode and forced colors, and are printed', async ({ page }) => {
  await page.goto(challenge('ROGG'));
  await play(page, 'RGYY');
  async function brightnessOf(pin) {
    const picture = await rows(page).locator(`[data-pin=${pin}]`).screenshot();
    return page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const canvas = new OffscreenCanvas(1, 1).getContext('2d');
        canvas.drawImage(image, -(image.width >> 1), -(image.height >> 1));
        return canvas.getImageData(0, 0, 1, 1).data[0];
      },
      [...picture],
    );
  }
  const expectKeyPegs = async () => expect([await brightnessOf('R'), await brightnessOf('W')]).toEqual([0x11, 0xff]);
  const browser = await page.context().newCDPSession(page);
  await browser.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  await expectKeyPegs();
  await page.emulateMedia({ forcedColors: 'active' });
  await expectKeyPegs();
  await expect(rows(page).locator('[data-pin=R]')).toHaveCSS('print-color-adjust', 'exact');
});
