import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { BUILT_SITE, button, challenge, cracked, pickAndSubmit, play, rows, serve, test } from './site.ts';

test.use({ serviceWorkers: 'allow' });

async function install(page, folder, link = '') {
  const site = await serve(folder);
  await page.goto(site.url + link);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return site;
}

test('with the server gone, the game, the coach, the other views and the guide all work', async ({ page, context }) => {
  const site = await install(page, BUILT_SITE);
  const session = await context.newCDPSession(page);
  const { errors, data } = await session.send('Page.getAppManifest');
  expect([errors, JSON.parse(data)]).toMatchObject([
    [],
    { display: 'standalone', start_url: './', icons: [{ sizes: '192x192' }, { sizes: '512x512' }] },
  ]);
  site.stop();

  await page.goto(site.url + challenge('ROGG'));
  await play(page, 'YYYY');
  await button(page, 'Hint').click();
  await expect(page.getByText('Row 1 has no key pegs').first()).toBeVisible();
  await play(page, 'GGGG ROGG');
  await expect(cracked(page)).toBeVisible();
  for (const [link, text] of [
    ['?view=start', 'Make a guess'],
    ['?view=solver', 'Best guess'],
    ['?view=puzzles&lesson=suppose', 'An example'],
    ['?view=drill&lesson=fit-every-row', 'Make a guess that fits'],
    ['?view=puzzle&level=1', 'One code fits'],
    ['?view=stats', 'Past games'],
    ['how-to-play.html', 'The five openings'],
  ]) {
    await page.goto(site.url + link);
    await expect(page.getByText(text)).toBeVisible();
  }
});

test('a first visit to the guide is enough', async ({ page }) => {
  const site = await install(page, BUILT_SITE, 'how-to-play.html');
  site.stop();
  await page.goto(site.url + challenge('ROGG'));
  await play(page, 'GGGG');
});

/** Replaces a folder with the built site under a title, in which every hashed script and style sheet has a new name. */
function deploy(folder, title) {
  const hashed = readdirSync(join(BUILT_SITE, 'assets'));
  const rename = (text) => hashed.reduce((result, name) => result.replaceAll(name, `${title}.${name}`), text);
  rmSync(folder, { recursive: true, force: true });
  for (const name of readdirSync(BUILT_SITE, { recursive: true })) {
    const [from, to] = [join(BUILT_SITE, name), join(folder, rename(name))];
    if (statSync(from).isDirectory()) continue;
    mkdirSync(dirname(to), { recursive: true });
    writeFileSync(to, rename(readFileSync(from, 'latin1')).replace('<title>Codebreaker', `<title>${title}`), 'latin1');
  }
}

const notice = (page) => page.getByText('A new version is ready.');

/**
 * Awaits a sign that a new version has taken over. A request that comes just as Chromium stops the old service worker
 * starts it again, and the new one then waits until the old is stopped for being idle. Under a debugger it never is.
 */
async function takeover(page, sign) {
  const session = await page.context().newCDPSession(page);
  await session.send('ServiceWorker.enable');
  const isWaiting = () => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
  while (await Promise.race([sign.then(() => false), setTimeout(5000, true, { ref: false })]))
    if (await isWaiting()) await session.send('ServiceWorker.stopAllWorkers');
}

/** Deploys a version, and returns once it has taken over and finished tidying. Any tab may be the first to find it. */
async function update(page, folder, title) {
  const old = await page.evaluateHandle(() => navigator.serviceWorker.controller);
  deploy(folder, title);
  const isTidy = old.evaluate(async (old) => {
    const { serviceWorker } = navigator;
    const registration = await serviceWorker.ready;
    const hasArrived = () => registration.installing || registration.waiting || registration.active !== old;
    // A check that began before the deploy answers for any that is asked for while it runs.
    while (!hasArrived()) await registration.update();
    while (serviceWorker.controller === old || serviceWorker.controller.state !== 'activated')
      await new Promise((resolve) => window.setTimeout(resolve, 20));
  });
  await takeover(page, isTidy);
}

/** The coach's worker and the result are both loaded on demand. */
async function expectHintAndWin(page, code) {
  await play(page, 'YYYY');
  await button(page, 'Hint').click();
  await expect(page.getByRole('region', { name: 'Coach' })).toBeVisible();
  // The hint may have put pegs into the form.
  await pickAndSubmit(page, code);
  await expect(cracked(page)).toBeVisible();
  await expect(page.getByText('Choices and luck')).toBeVisible();
  await expect(page.getByText('could not be loaded')).toHaveCount(0);
}

test.describe('after a deploy', () => {
  let folder, site;

  test.beforeEach(async ({ page }, testInfo) => {
    folder = testInfo.outputPath('site');
    deploy(folder, 'First');
    site = await install(page, folder, challenge('ROGG'));
  });
  test.afterEach(() => site.stop());

  async function openTab(context, code) {
    const tab = await context.newPage();
    await tab.goto(site.url + challenge(code));
    return tab;
  }

  test('Reload brings the new version with its game, and another tab plays on in the old', async ({
    page,
    context,
  }) => {
    await play(page, 'GGGG');
    const other = await openTab(context, 'BBNO');
    await expect(notice(page)).toHaveCount(0);

    await update(page, folder, 'Second');
    await expect(notice(page)).toBeVisible();
    await button(page, 'Reload').click();
    await expect(page).toHaveTitle('Second');
    await expect(rows(page)).toHaveCount(1);
    await expect(notice(page)).toHaveCount(0);
    await expectHintAndWin(page, 'ROGG');

    await expect(notice(other)).toBeVisible();
    await expect(other).toHaveTitle('First');
    await expectHintAndWin(other, 'BBNO');
  });

  test("a returning player's page opens in the old version, and works once the new one has taken over", async ({
    page,
    context,
  }) => {
    await page.close();
    deploy(folder, 'Second');
    const tab = await openTab(context, 'BBNO');
    await takeover(tab, notice(tab).waitFor());
    await expect(tab).toHaveTitle('First');
    await expectHintAndWin(tab, 'BBNO');
  });

  test('a version whose download fails replaces nothing', async ({ page, context }) => {
    // The missing file is meant, so it must not count as a fault.
    context.removeAllListeners('response');
    deploy(folder, 'Second');
    rmSync(join(folder, 'how-to-play.html'));
    const outcome = await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((resolve) => installing.addEventListener('statechange', () => resolve(installing.state)));
    });
    expect(outcome).toBe('redundant');
    await page.reload();
    await expect(page).toHaveTitle('First');
  });

  test('an old version is kept through any number of deploys while its page is open, and no longer', async ({
    page,
    context,
  }) => {
    const isKept = (tab, title) =>
      tab.evaluate(
        async (path) => Boolean(await caches.match(path)),
        `assets/${title}.${readdirSync(join(BUILT_SITE, 'assets'))[0]}`,
      );
    for (const title of ['Second', 'Third', 'Fourth']) await update(page, folder, title);
    await expectHintAndWin(page, 'ROGG');

    const tab = await openTab(context, 'BBNO');
    await page.close();
    await tab.evaluate(() => caches.open('another site'));
    expect(await isKept(tab, 'First')).toBe(true);
    await update(tab, folder, 'Fifth');
    expect(await Promise.all(['First', 'Third', 'Fourth'].map((title) => isKept(tab, title)))).toEqual([
      false,
      false,
      true,
    ]);
    expect(await tab.evaluate(() => caches.has('another site'))).toBe(true);
  });
});
