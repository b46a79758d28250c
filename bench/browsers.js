/* global document, requestAnimationFrame, window */
import { LAUNCHERS } from '../apps/web/test/browsers/launch.js';
import { playerAt } from '../apps/web/test/browsers/player.js';
import { BUILT_SITE, serve } from '../apps/web/test/site.ts';
import { median } from './measure.js';
import { historyEntries } from './stored-games.js';

/** The web game over a long history. These are times on the page's clock, since a browser is many processes. */
export async function* browserTimes(runs) {
  const entries = historyEntries(10_000);
  const site = await serve(BUILT_SITE);
  try {
    for (const browser of ['chromium', 'firefox']) {
      const tab = await LAUNCHERS[browser](site.url);
      try {
        const times = await playOver(entries, tab, playerAt(tab, site.url), runs);
        for (const [what, values] of Object.entries(times))
          yield { name: `${what} in ${browser}, 10,000 games stored`, seconds: median(values) / 1000 };
      } finally {
        await tab.close();
      }
    }
  } finally {
    site.stop();
  }
}

async function playOver(entries, tab, player, runs) {
  await player.open('how-to-play.html');
  await tab.evaluate((texts) => {
    for (const [index, text] of texts.entries()) localStorage.setItem(`codebreaker:history/games/${index}`, text);
  }, entries);

  const times = { loading: [], 'a guess': [], Stats: [] };
  for (let run = 0; run < runs; run++) {
    // The board has no limit, and ten million codes to keep a guess from winning.
    await player.open('./?board=7x10-g999');
    times.loading.push(await tab.evaluate(shownAt, 'select[aria-label="Slot 7"]', 1));
    const rows = 'table [aria-label$=misplaced]';
    const before = (await player.names(rows)).length;
    await player.type('gbrynop');
    await tab.evaluate(() =>
      document.addEventListener('keydown', ({ timeStamp }) => (window.pressedAt = timeStamp), true),
    );
    await player.type('\n');
    times['a guess'].push(
      (await tab.evaluate(shownAt, rows, before + 1)) - (await tab.evaluate(() => window.pressedAt)),
    );
    await player.open('./?view=stats');
    times.Stats.push(await tab.evaluate(shownAt, '.histogram', 1));
  }
  return times;
}

/** Runs in the page: the time of the first frame that has so many of these elements. */
export async function shownAt(selector, count) {
  do await new Promise(requestAnimationFrame);
  while (window.shown(selector).length < count);
  return performance.now();
}
