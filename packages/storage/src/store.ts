import type { Game, Platform } from '@codebreaker/engine';
import type { Adapter } from './adapter.ts';
import { createGames, type Games } from './games.ts';
import { createHighScores, type HighScores } from './high-scores.ts';
import { createHistory } from './history.ts';
import {
  createPreferences,
  type Claim,
  type Notes,
  type Preference,
  type Settings,
  type StoredHint,
} from './preferences.ts';
import { StorageError, type Report } from './storage-error.ts';
import { exportData, type Imported, type ImportFile } from './transfer.ts';
import { createUnfinished } from './unfinished.ts';

/** All that a player has stored, over any adapter. */
export interface Store {
  readonly highScores: HighScores;
  readonly games: Games;
  readonly settings: Preference<Settings>;
  readonly claim: Preference<Claim>;
  notes(game: Game): Preference<Notes>;
  hints(game: Game): Preference<{ hints: StoredHint[] }>;
  /** Runs work on the games while no other tab or terminal does. */
  exclusively<T>(work: () => T): Promise<T>;
  exportData(): string;
  importData(file: ImportFile): Promise<Imported>;
}

export function createStore(adapter: Adapter, platform: Platform, report: Report): Store {
  const history = createHistory(adapter, report);
  const inProgress = createUnfinished(adapter, report);
  const highScores = createHighScores(adapter);
  const games = createGames(history, inProgress, platform, report);
  const preferences = createPreferences(adapter, report);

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

  const shelves = { highScores, games, history, inProgress, settings: preferences.settings, exclusively };
  return {
    highScores,
    games,
    ...preferences,
    exclusively,
    exportData: () => exportData(shelves, report),
    // Most visits import nothing, so the web loads this on demand.
    importData: async (file) => (await import('./import.ts')).importData(shelves, file, report),
  };
}
