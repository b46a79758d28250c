import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { BUILT_SITE, button, challenge, play, rows, serve, test } from './site.ts';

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
  await button(page, 'Hint').click();
  await expect(page.getByText('Any mix of pegs is a good start.').first()).toBeVisible();
  await play(page, 'GGGG ROGG');
  await expect(page.getByText('Cracked')).toBeVisible();
  for (const [link, text] of [
    ['?view=solver', 'Best guess'],
    ['?view=puzzles', 'An example'],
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

test('a new version is announced even to the tab of the first visit, and keeps its game', async ({
  page,
}, testInfo) => {
  const folder = testInfo.outputPath('site');
  const edit = (name, from, to) =>
    writeFileSync(`${folder}/${name}`, readFileSync(`${folder}/${name}`, 'utf8').replace(from, to));
  cpSync(BUILT_SITE, folder, { recursive: true });
  const site = await install(page, folder, challenge('ROGG'));
  await play(page, 'GGGG');
  await expect(page.getByText('A new version is ready.')).toHaveCount(0);

  edit('index.html', '<title>', '<title>New ');
  edit('sw.js', /(url:"index\.html",revision:")/, '$1new');
  await page.evaluate(() => navigator.serviceWorker.ready.then((registration) => void registration.update()));
  await expect(page.getByText('A new version is ready.')).toBeVisible();
  await button(page, 'Reload').click();
  await expect(page).toHaveTitle('New Codebreaker');
  await expect(rows(page)).toHaveCount(1);
  site.stop();
});
