import type { Game, Platform } from '@codebreaker/engine';
import type { Adapter } from './adapter.ts';
import { createGames, type Games } from './games.ts';
import { createHighScores, type HighScores } from './high-scores.ts';
import { createHistory, type History } from './history.ts';
import {
  createPreferences,
  type Claim,
  type Notes,
  type Preference,
  type Settings,
  type StoredHint,
} from './preferences.ts';
import { StorageError, type Report } from './storage-error.ts';
import { createUnfinished, type Unfinished } from './unfinished.ts';

/** As much of a store as a game needs, which is all that the web's first screen loads. */
export interface PlayStore {
  readonly highScores: HighScores;
  readonly games: Games;
  readonly settings: Preference<Settings>;
  readonly claim: Preference<Claim>;
  notes(game: Pick<Game, 'id'>): Preference<Notes>;
  hints(game: Pick<Game, 'id'>): Preference<{ hints: StoredHint[] }>;
  /** Runs work on the games while no other tab or terminal does. */
  exclusively<T>(work: () => T): Promise<T>;
  /** What the rest of this package builds on. */
  readonly shelves: { adapter: Adapter; report: Report; history: History; inProgress: Unfinished };
}

export function createPlayStore(adapter: Adapter, platform: Platform, report: Report): PlayStore {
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

  return { highScores, games, ...preferences, exclusively, shelves: { adapter, report, history, inProgress } };
}
