import { parseBoard, type Platform, type Rules } from '@codebreaker/engine';
import { localDate } from '@codebreaker/engine/calendar';
import type { PastGame } from '@codebreaker/engine/results/stats';
import { say } from '@codebreaker/messages';
import { createPlayReferee } from '@codebreaker/referee';
import { createStore, exportData, tolerate, type Settings, type StorageError } from '@codebreaker/storage';
import { browserAdapter } from '@codebreaker/storage/browser';
import { download } from '../ui/download.ts';
import { coach, grader } from './coach.ts';
import { notify } from './notices.ts';

const randomWords = (count: number) => crypto.getRandomValues(new Uint32Array(count));

const platform: Platform = {
  now: () => new Date(),
  // `crypto.randomUUID` is missing on plain http.
  newId: () => Array.from(randomWords(3), (word) => word.toString(36)).join('-'),
  random(bound) {
    // Words past the last whole multiple of the bound would favor low numbers.
    const fairRange = 2 ** 32 - (2 ** 32 % bound);
    for (;;) {
      const word = randomWords(1)[0]!;
      if (word < fairRange) return word % bound;
    }
  },
};

const reported = new Set<string>();

/** What was not saved is said each time, but for notes, which are saved at every key. Anything else is said once. */
function report({ sentence, fault, unsaved }: StorageError): void {
  const message = JSON.stringify(sentence);
  if ((!unsaved || unsaved === 'notes') && reported.has(message)) return;
  reported.add(message);
  notify({
    text: sentence,
    // Storage that refuses everything gets one notice, with the latest loss. A record goes with its game, so it has its own.
    topic: unsaved === 'record' ? unsaved : fault === 'full' || fault === 'unavailable' ? fault : undefined,
    action: fault === 'full' ? { label: say('storage.export'), run: downloadExport } : undefined,
  });
}

export const store = createStore(
  browserAdapter(() => localStorage),
  report,
);

export const services = { store, platform, coach, grader };

export const referee = createPlayReferee(services);

export function downloadExport(): void {
  const text = tolerate(report, () => exportData(store));
  if (text !== undefined) download(`codebreaker-${localDate(new Date())}.json`, 'application/json', text);
}

/** What the player has chosen, which lasts from visit to visit. */
export const choices = {
  read: (): Settings => store.settings.read() ?? {},
  board: (): Rules => parseBoard(choices.read().board ?? 'classic'),
  remember: (change: Settings) => void store.settings.write({ ...choices.read(), ...change }),
};

/** Finished games: those against the dodger, or the others. */
export function readHistory(dodged: boolean): PastGame[] {
  return tolerate(report, () => referee.games.history(dodged)) ?? [];
}

/**
 * Calls back when another tab has changed what is stored, once for a burst of changes, and when the date changes.
 * Timers sleep with their tab, so coming back to it checks the date too.
 */
export function onStale(listener: () => void): void {
  let timer: number | undefined;
  addEventListener('storage', () => {
    clearTimeout(timer);
    timer = setTimeout(listener, 40);
  });
  let today = localDate(new Date());
  const check = () => {
    if (today === localDate(new Date())) return;
    today = localDate(new Date());
    listener();
  };
  setInterval(check, 10_000);
  for (const type of ['visibilitychange', 'focus']) addEventListener(type, check);
}

let hasAskedToKeep = false;

/** Asks the browser not to erase this site's data. Firefox puts that to the player, so it waits for something to keep. */
export function askToKeepData(): void {
  if (!hasAskedToKeep) navigator.storage?.persist?.().catch(() => {});
  hasAskedToKeep = true;
}
