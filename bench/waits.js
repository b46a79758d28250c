/* global document, window */
import { setTimeout as pause } from 'node:timers/promises';
import { LAUNCHERS } from '../apps/web/test/browsers/launch.js';
import { playerAt } from '../apps/web/test/browsers/player.js';
import { BUILT_SITE, challenge, serve } from '../apps/web/test/site.ts';
import { shownAt } from './browsers.js';
import { median } from './measure.js';

/** A quick player's time over a row. */
const THINKING_MS = 3000;

const GAMES = [
  ['classic', 'GGGG BBBB RRRR YYYY NNNN OYNY NOYY'],
  ['classic', 'GBRY NNOO GRBN GOYB GOYR'],
  ['super', 'GGBBR YYNNO PRRGW BGYPO GBRYN'],
];

/** A game with one row, and the buttons that are pressed in turn. Guessing one color leaves the most codes. */
const HINTS = [
  ['GGBR', ['Hint', 'Show me', 'Best guess']],
  ['GGGG', ['Hint', 'Best guess']],
];

/** What each button brings on screen. */
const ANSWERS = { Hint: 'cb-slide', 'Show me': '.tried, [data-mark="out"]', 'Best guess': '.splits' };

/** How long a player waits for the coach in Chromium, on the page's clock, from their input to the frame with the answer. */
export async function* coachWaits(runs) {
  const site = await serve(process.env.SITE ?? BUILT_SITE);
  /** Each run has a new browser, so that nothing is compiled or cached. */
  async function medians(play) {
    const times = [];
    for (let run = 0; run < runs; run++) {
      const tab = await LAUNCHERS.chromium();
      times.push(await play(tab, playerAt(tab, site.url)).finally(tab.close));
    }
    return times[0].map((_, at) => median(times.map((each) => each[at])) / 1000);
  }

  try {
    for (const [board, game] of GAMES) {
      const guesses = game.split(' ');
      const [seconds] = await medians((tab, player) => winAndWait(tab, player, board, guesses));
      yield { name: `win to review on ${board}, ${guesses.length} rows`, seconds, target: 0.1 };
    }
    for (const [guess, buttons] of HINTS) {
      const times = await medians((tab, player) => askAndWait(tab, player, guess, buttons));
      for (const [at, seconds] of times.entries())
        yield {
          name: `"${buttons[at]}" after ${guess}, 4 times slower`,
          seconds,
          target: buttons[at] === 'Best guess' ? 0.4 : 0.3,
        };
    }
  } finally {
    site.stop();
  }
}

async function winAndWait(tab, player, board, guesses) {
  await player.open(challenge(guesses.at(-1), board));
  await tab.evaluate(shownAt, 'select', 1);
  for (const guess of guesses.slice(0, -1)) {
    await player.type(`${guess}\n`);
    await pause(THINKING_MS);
  }
  await player.type(guesses.at(-1));
  return [await waitFor(tab, '.tally.Cracked', 1, () => player.type('\n'))];
}

async function askAndWait(tab, player, guess, buttons) {
  await player.open(challenge('NOYR'));
  await tab.evaluate(shownAt, 'select', 1);
  // Chromium drops a key that comes before it has shown the page.
  await pause(500);
  return slowed(tab, 4, async () => {
    await player.type(`${guess}\n`);
    const times = [];
    for (const name of buttons) {
      if (name === 'Best guess') await tab.click(() => window.shown('.more-help summary')[0]);
      await pause(THINKING_MS);
      times.push(await waitFor(tab, ANSWERS[name], 1, () => player.press(name)));
    }
    return times;
  });
}

async function waitFor(tab, selector, count, act) {
  await tab.evaluate(() => {
    for (const type of ['keydown', 'click'])
      document.addEventListener(type, ({ timeStamp }) => (window.pressedAt = timeStamp), true);
  });
  const [shown] = await Promise.all([tab.evaluate(shownAt, selector, count), act()]);
  return shown - (await tab.evaluate(() => window.pressedAt));
}

/** Chromium's own throttling leaves workers at full speed, so its processes are stopped for most of every few milliseconds. */
async function slowed(tab, times, work) {
  const pids = await tab.processes();
  function signal(name) {
    for (const pid of pids) {
      try {
        process.kill(pid, name);
      } catch (error) {
        // A spare process of the browser's may have ended.
        if (error.code !== 'ESRCH') throw error;
      }
    }
  }
  let isDone = false;
  const result = work().finally(() => (isDone = true));
  result.catch(() => {});
  // How much longer they must stand still. Timers are not exact, so it is carried over.
  for (let owed = 0, last = performance.now(); !isDone;) {
    const isStopped = owed > 0;
    signal(isStopped ? 'SIGSTOP' : 'SIGCONT');
    await pause(isStopped ? owed : 1);
    const passed = performance.now() - last;
    last += passed;
    owed += isStopped ? -passed : passed * (times - 1);
  }
  signal('SIGCONT');
  return result;
}
