import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { button, challenge, cracked, miss, play, rows, slot, test, unfold, win } from '../site.ts';

const FROZEN_EXPORT = readFileSync(new URL('../../../../packages/storage/test/frozen/v1/export.json', import.meta.url));

async function importFile(page, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import').click()]);
  await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
}

async function exported(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

test('a game survives a closed tab, a daily and a challenge', async ({ page, context }) => {
  await page.goto('./?board=7x10');
  await play(page, 'GBRYNOP');
  await page.close();
  const tab = await context.newPage();
  for (const link of ['./?daily=2024-02-29', challenge('ROGG')]) {
    await tab.goto(link);
    await play(tab, 'GGGG BBBB');
  }
  await tab.goto('./');
  await tab.getByRole('button', { name: /^Continue 7 pegs, 10 colors/ }).click();
  await expect(rows(tab)).toHaveCount(1);
  await tab.getByRole('button', { name: /^Continue daily 2024-02-29/ }).click();
  await expect(rows(tab)).toHaveCount(2);
});

for (const [timezoneId, lastMinute] of [
  ['America/New_York', '2026-12-26T04:59:00Z'],
  ['Pacific/Auckland', '2026-12-25T10:59:00Z'],
]) {
  test.describe(`in ${timezoneId}`, () => {
    test.use({ timezoneId });

    test('a daily begun at 23:59 keeps its date, and does not block the next', async ({ page }) => {
      await page.clock.setFixedTime(lastMinute);
      await page.goto('./?daily');
      await play(page, 'GGGG');
      await page.clock.setFixedTime(Date.parse(lastMinute) + 300_000);
      await page.reload();
      await expect(page).toHaveURL(/daily=2026-12-25$/);
      await play(page, 'GOGN');
      await page.getByRole('link', { name: "Go to today's" }).click();
      await expect(page.getByText('Daily · 2026-12-26')).toBeVisible();
      await play(page, 'GGGG GYOY');
      await expect(page.getByText(/^Streak: 2 days/)).toBeVisible();

      await page.getByText('other dates').click();
      await page.getByLabel('Another date').fill('2026-12-25');
      await button(page, 'Go').click();
      await button(page, 'Play this code again').click();
      await play(page, 'GOGN');
      await expect(page.getByText('this replay sets no record')).toBeVisible();
    });
  });
}

test('a shared result is copied, and pasting it plays the same code', async ({ page, context, baseURL }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(challenge('ROGG'));
  await play(page, 'NRGO ROGG');
  await button(page, 'Share').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text.replace(/&vs=\w+$/, '')).toBe(
    `Codebreaker classic challenge: won in 2 guesses\n🟩🟡🟡·\n🟩🟩🟩🟩\n(🟩 right place, 🟡 wrong place)\n${baseURL}?game=A7RVXE6F4CTK`,
  );

  await page.evaluate(() => localStorage.clear());
  await page.goto('./');
  await unfold(page, 'Other ways to play');
  await page.getByLabel('ID or link').fill(text);
  await button(page, 'Open').click();
  await expect(page.getByText('Challenge · classic')).toBeVisible();
  await play(page, 'ROGG');
  await expect(page.getByText('You won in 1 guess')).toBeVisible();
  await expect(page.getByRole('group', { name: 'Your friend' })).toContainText('Won in 2 guesses');
});

test('without a clipboard, the link for a picked code is shown selected', async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await page.goto('./');
  await unfold(page, 'Other ways to play');
  await button(page, 'Pick a code for a friend').click();
  await page.getByRole('dialog', { name: 'Pick a code' }).waitFor();
  await page.keyboard.type('rogg');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Text to share')).toHaveValue(/\?game=A7RVXE6F4CTK$/);
  await expect(page.getByLabel('Text to share')).toBeFocused();
  await expect(page.getByRole('dialog').getByRole('combobox', { name: 'Slot 1' })).toHaveValue('R');
  await button(page, 'Close').click();
  await expect(slot(page, 1)).toHaveValue('');
});

test('stats count wins and given-up games that had a guess, and open a past game to share', async ({ page }) => {
  await page.goto('./');
  await win(page, 2);
  await expect(cracked(page)).toBeVisible();
  await page.goto(challenge('YYNO'));
  await button(page, 'Give up').click();
  await expect(page.getByText('You gave up')).toBeVisible();
  await page.goto('./?board=classic');
  await miss(page, 1);
  await button(page, 'Give up').click();
  await button(page, 'Yes, give up').press('Enter');
  await expect(page.getByText('You gave up')).toBeVisible();
  await page.getByRole('link', { name: 'Stats' }).click();
  await expect(page.locator('dd')).toHaveText(['2', '1', '2.00', '0', '1', '0']);
  await page.getByRole('link', { name: /won in 2 guesses/ }).click();
  await expect(cracked(page)).toBeVisible();
  await button(page, 'Share').click();
  await expect(page.getByLabel('Text to share')).toHaveValue(/won in 2 guesses[^]*&vs=/);
});

test('an export from the terminal imports once, a bad file changes nothing, and the export is the same', async ({
  page,
}) => {
  await page.goto('./?view=stats');
  await importFile(page, FROZEN_EXPORT.subarray(0, -30));
  await expect(page.getByText('Cannot read backup.json. It is not JSON')).toBeVisible();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  for (const outcome of ['Imported 4 finished games', 'Nothing new']) {
    await importFile(page, FROZEN_EXPORT);
    await expect(page.getByText(outcome)).toBeVisible();
  }
  const expected = JSON.parse(FROZEN_EXPORT);
  // The import has found the game that set this record.
  Object.assign(expected.records[0], { game: 'sample-2', setAt: '2026-12-25T09:03:00.000Z' });
  expect(await exported(page, 'Export')).toEqual(expected);
});

test('blocked storage gets a plain message, and the game goes on', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  );
  await page.goto(challenge('ROGG'));
  await play(page, 'GGGG ROGG');
  await expect(page.getByText('This browser blocks storage')).toHaveCount(1);
  await expect(cracked(page)).toBeVisible();
});

test('full storage says so, and offers an export that holds the unsaved game', async ({ page }) => {
  await page.goto(challenge('ROGG'));
  await slot(page, 1).waitFor();
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {
        // Half as much may still fit.
      }
    }
  });
  await play(page, 'GGGG ROGG');
  await expect(page.getByText('storage is full')).toBeVisible();
  expect((await exported(page, 'Export your data')).games).toMatchObject([{ guesses: ['GGGG', 'ROGG'] }]);
});

test('a damaged entry is reported and kept', async ({ page }) => {
  await page.goto(challenge('ROGG'));
  await play(page, 'ROGG');
  await page.evaluate(() => localStorage.setItem('codebreaker:history/games/x', '{"version":1,"id'));
  await page.goto('./?view=stats');
  await expect(page.getByText('That entry is kept, but not counted.')).toBeVisible();
  await expect(page.getByRole('link', { name: /won in/ })).toHaveCount(1);
  expect(await page.evaluate(() => localStorage.getItem('codebreaker:history/games/x'))).toBe('{"version":1,"id');
});
