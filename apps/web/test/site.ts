import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { formatGameId, parseBoard, parseCode } from '@codebreaker/engine';
import { test as base, expect } from '@playwright/test';
import sirv from 'sirv';

export const BUILT_SITE = fileURLToPath(new URL('../dist', import.meta.url));
const SUB_PATH = '/games/codebreaker/';

/** A plain static server, with the site under a sub-path and nothing anywhere else. */
export async function serve(folder, { isCached = false } = {}) {
  const files = sirv(folder, isCached ? { maxAge: 3600, immutable: true } : { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    stop: () => server.close().closeAllConnections(),
  };
}

/** Every test also fails on an uncaught error, a missing file, or a request to another origin. */
export const test = base.extend({
  site: [
    async ({ browserName }, use) => {
      expect(browserName).toBe('chromium');
      // A reload then reuses its compiled scripts. Tests of the service worker have servers of their own.
      const site = await serve(BUILT_SITE, { isCached: true });
      await use(site);
      site.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site.url),
  async context({ context }, use) {
    const faults = [];
    context.on('weberror', (event) => faults.push(event.error().message));
    context.on(
      'response',
      (response) => response.status() >= 400 && faults.push(`${response.status()} ${response.url()}`),
    );
    context.on(
      'request',
      (request) => !/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url()) && faults.push(request.url()),
    );
    await use(context);
    expect(faults).toEqual([]);
  },
});

export function challenge(code, board = 'classic') {
  const rules = parseBoard(board);
  return `./?game=${formatGameId(rules, parseCode(rules, code))}`;
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const slot = (page, number) => page.getByRole('combobox', { name: `Slot ${number}`, exact: true });
export const rows = (page) => page.getByRole('table', { name: 'Guesses' }).locator('tbody tr');

/** The drop-downs' letters, with a dot for an empty one. */
export async function expectDraft(page, letters) {
  for (const [index, letter] of [...letters].entries())
    await expect(slot(page, index + 1)).toHaveValue(letter === '.' ? '' : letter);
}

/** Types each guess and Enter. */
export async function play(page, guesses) {
  for (const guess of guesses.split(' ')) {
    await slot(page, 1).waitFor();
    const before = await rows(page).count();
    await page.keyboard.type(guess);
    await page.keyboard.press('Enter');
    await expect(rows(page)).toHaveCount(before + 1);
  }
}

/** Plays a guess through the drop-downs, whatever is in the form. */
export async function pickAndSubmit(page, guess) {
  for (const [index, letter] of [...guess].entries()) await slot(page, index + 1).selectOption(letter);
  await button(page, 'Submit').press('Enter');
}

/** The code of the ordinary game in progress, which storage knows once a move has been made. */
function savedSecret(page) {
  return page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) =>
      name.startsWith(`codebreaker:unfinished/${history.state.id}.`),
    );
    return JSON.parse(localStorage[key]).secret;
  });
}

/** Plays so many wrong guesses in the ordinary classic game on screen, and returns its code. */
export async function miss(page, guesses) {
  await button(page, 'Green').click();
  await page.keyboard.press('Backspace');
  const secret = await savedSecret(page);
  await play(
    page,
    Array(guesses)
      .fill(secret === 'GGGG' ? 'BBBB' : 'GGGG')
      .join(' '),
  );
  return secret;
}

export async function win(page, guesses) {
  await play(page, await miss(page, guesses - 1));
}

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

export async function expectAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  // Every rule runs either way, but describing all that passes takes longer than checking it.
  const violations = await page.evaluate(async () => (await axe.run({ resultTypes: ['violations'] })).violations);
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth)).toBe(
    0,
  );
}

/** Outwaits the guard against double taps, before a click on what has just appeared under the pointer. */
export const pause = (page) => page.waitForTimeout(550);

export const openRow = (page, row) => button(page, `More on row ${row}`).click();

/** The sign of the winning row, which comes with the review. */
export const cracked = (page) => page.getByRole('img', { name: 'Cracked' });

export const unfold = (page, name) => page.locator('summary', { hasText: name }).click();

export async function turnWarningsOn(page) {
  await unfold(page, 'More help');
  await page.getByRole('switch').check();
}

export async function pickBoard(page, name) {
  await page.getByRole('button', { name: /^Board:/ }).click();
  await page.getByRole('dialog').getByRole('button', { name }).first().waitFor();
  await pause(page);
  await page.getByRole('dialog').getByRole('button', { name }).first().click();
}

/** What a screen reader says of an element, with the names of the pegs that are drawn in its sentences. */
export const expectSpoken = (locator) =>
  expect.poll(async () =>
    (await locator.ariaSnapshot())
      .replace(/- '?img "(.*?)".*/g, (_, name) => name.toLowerCase())
      .replace(/^ *- '?\w+:?|["']/gm, '')
      .replace(/\s+/g, ' ')
      .replace(/ (?=[.,])/g, ''),
  );
