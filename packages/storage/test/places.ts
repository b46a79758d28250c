import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseCode, seededRandom, startGame } from '@codebreaker/engine';
import { onTestFinished, vi } from 'vitest';
import { browserAdapter } from '../src/browser/adapter.ts';
import { fileAdapter } from '../src/file/adapter.ts';
import { createStore, exportData, importData, trySaving } from '../src/index.ts';

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'codebreaker-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Spies on a function of one of Node's own modules until the test ends, also where it is imported by name. */
export function spyOnBuiltin(module, name) {
  const spy = vi.spyOn(module, name);
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  return spy;
}

/** Makes a symbolic link. Windows lets only some accounts do that, and for the others the test is skipped. */
export function linkOrSkip(skip, target, path) {
  try {
    symlinkSync(target, path);
  } catch (error) {
    skip(process.platform === 'win32' && error.code === 'EPERM');
    throw error;
  }
}

/** A real process that does the jobs in taker.js. `ask` returns once it has answered or died. */
export function startTaker() {
  const child = fork(join(import.meta.dirname, 'taker.js'), { execArgv: ['--import', 'tsx'] });
  const exit = once(child, 'exit');
  onTestFinished(() => child.kill());
  return {
    async ask(folder, job) {
      child.send({ folder, job });
      return (await Promise.race([once(child, 'message'), exit]))[0];
    },
  };
}

/** localStorage, as a map whose keys are listed as properties. The browser tests use the real thing. */
export function memoryStorage(items = new Map()) {
  const storage = {
    items,
    isFull: false,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      if (this.isFull) throw new DOMException('No room', 'QuotaExceededError');
      items.set(key, value);
    },
  };
  return new Proxy(storage, {
    ownKeys: () => [...items.keys()],
    getOwnPropertyDescriptor: (own, key) =>
      items.has(key) ? { enumerable: true, configurable: true } : Object.getOwnPropertyDescriptor(own, key),
  });
}

/** Each makes an adapter over empty storage. */
export const ADAPTERS = {
  file: () => fileAdapter(join(temporaryFolder(), 'not', 'made', 'yet')),
  browser(storage = memoryStorage()) {
    return browserAdapter(() => storage);
  },
};

let ticks = 0;

/** A store as one tab or terminal has it, with what it has reported. */
export function openStore(adapter, day = '2026-03-01') {
  const reports = [];
  const platform = {
    now: () => new Date(new Date(`${day}T12:00`).getTime() + ++ticks),
    newId: () => `game${++ticks}`,
    random: seededRandom(ticks),
  };
  const store = createStore(adapter, (error) => reports.push(error));

  function save(game) {
    store.games.save(game, game.status === 'playing' ? undefined : platform.now().toISOString());
    if (game.status !== 'playing') trySaving(store.report, 'game', store.games.archive);
    return game;
  }

  return {
    ...store,
    reports,
    save,
    start: (request) => store.games.latest(startGame(request, platform)),
    history: () => store.games.endings().filter(({ unplayed }) => !unplayed),
    exportData: () => exportData(store),
    importData: (file) => importData(store, file),
    /** Plays and saves guesses such as 'RRR RGB'. */
    play(game, guesses) {
      for (const guess of guesses.split(' ')) game = save(game.guess(parseCode(game.rules, guess)));
      return game;
    },
  };
}

export const fileOf = (content) => new File([content], 'backup.json');

/** Everything under an adapter, to show that nothing changed. */
export function contentsOf(adapter) {
  const documents = ['highscore', 'settings', 'unfinished/'].flatMap((prefix) => adapter.list(prefix));
  return [documents.map((name) => [name, adapter.read(name)]), [...adapter.entries('')]];
}
