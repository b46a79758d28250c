import type { Adapter } from './adapter.ts';
import { createCollections } from './collections/table.ts';
import { createGames } from './games.ts';
import { createPreferences } from './preferences.ts';
import { createRecords } from './records.ts';
import { StorageError, type Report } from './storage-error.ts';

/** All that a player has stored, over any adapter. */
export type Store = ReturnType<typeof createStore>;

export function createStore(adapter: Adapter, report: Report) {
  /** Runs synchronous work while no other tab or terminal does. */
  async function exclusively<T>(work: () => T): Promise<T> {
    let hasRun = false;
    try {
      return await adapter.lock('games', () => ((hasRun = true), work()));
    } catch (error) {
      if (hasRun || !(error instanceof StorageError)) throw error;
      // Storage that refuses a lock must not stop a game. Each save that then fails says so itself.
      return work();
    }
  }

  /** Runs work that may fill the storage, so that there is still room to play afterward. Throws if there is none now. */
  function leavingRoom<T>(work: () => T): T {
    const release = adapter.reserveRoom?.();
    try {
      return work();
    } finally {
      release?.();
    }
  }

  return {
    games: createGames(adapter, report),
    records: createRecords(adapter, report),
    ...createCollections(adapter, report),
    ...createPreferences(adapter, report),
    exclusively,
    leavingRoom,
    /** Hears what could not be read or saved. */
    report,
  };
}
