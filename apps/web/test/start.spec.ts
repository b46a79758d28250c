import { expect } from '@playwright/test';
import { button, challenge, expectAccessible, play, rows, slot, test } from './site.ts';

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
  await page.goto('./?view=start');
  await expectScreen('Make a guess');
  await type('rbg\n', 'Your key pegs');
  await expect(button(page, 'Next')).toHaveCount(0);
  await type('\n', 'Now try this guess');
  await type('\n', 'Your key pegs');
  await expect(page.getByRole('status').filter({ hasText: 'Green in slot 2 is misplaced' })).toHaveCount(1);
  await expectAccessible(page);
  await type('\n', 'Your turn');

  for (const slipsAndAnswers of [
    ['nothing', 'wrong place', 'right place', 'nothing', 'wrong place', 'right place'],
    ['right place', 'wrong place', 'wrong place', 'nothing'],
    ['wrong place', 'wrong place', 'nothing'],
  ]) {
    for (const label of slipsAndAnswers.slice(0, -1)) await answer(label);
    await answer(slipsAndAnswers.at(-1), 'Well done');
    await page.keyboard.press('Enter');
  }

  await page.reload();
  await expectScreen('Find the code');
  await type('rgb\n', 'Find the code');
  await expect(rows(page).locator('.spot:has([data-pin=W])')).toHaveText(['R']);
  await expect(rows(page).locator('.spot:has([data-pin=R])')).toHaveText(['B']);
  await type('yrb\n', 'You found it');
  await type('\n', 'The box says how many');
  await answer('Next', 'Find the code');
  await expect(rows(page).locator('.spot [data-pin]')).toHaveCount(0);
  await type('gb', 'Find the code');
  await expect(rows(page).first().getByRole('img', { name: 'Objects' })).toBeVisible();
  await expectAccessible(page);
  await type('r\nbgy\n', 'You found it');
  await type('\n', 'You are ready to play');

  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  await page.getByRole('link', { name: 'Play an easy game' }).press('Enter');
  await expect(page.getByRole('button', { name: /^Board: Mini/ })).toBeVisible();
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
