import type { Game, Platform } from '@codebreaker/engine';
import type { Adapter } from './adapter.ts';
import { createGames, type Games } from './games.ts';
import { createHighScores, type HighScores } from './high-scores.ts';
import { createHistory } from './history.ts';
import { createNotes, createSettings, type Notes, type Preference, type Settings } from './preferences.ts';
import type { Report } from './storage-error.ts';
import { exportData, importData, type Imported, type ImportFile } from './transfer.ts';
import { createUnfinished } from './unfinished.ts';

/** All that a player has stored, over any adapter. */
export interface Store {
  readonly highScores: HighScores;
  readonly games: Games;
  readonly settings: Preference<Settings>;
  notes(game: Game): Preference<Notes>;
  exportData(): string;
  importData(file: ImportFile): Promise<Imported>;
}

export function createStore(adapter: Adapter, platform: Platform, report: Report): Store {
  const history = createHistory(adapter, report);
  const inProgress = createUnfinished(adapter, report);
  const highScores = createHighScores(adapter);
  const games = createGames(history, inProgress, platform, report);
  const settings = createSettings(adapter, report);
  const shelves = { highScores, games, history, inProgress, settings };
  return {
    highScores,
    games,
    settings,
    notes: (game) => createNotes(adapter, report, game.id),
    exportData: () => exportData(shelves, report),
    importData: (file) => importData(shelves, file),
  };
}
