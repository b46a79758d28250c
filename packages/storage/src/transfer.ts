import { plural } from '@codebreaker/engine';
import { BACKUP, formatBackup } from './backup.ts';
import type { Games } from './games.ts';
import type { HighScores } from './high-scores.ts';
import type { History } from './history.ts';
import type { Preference, Settings } from './preferences.ts';
import { StorageError, tolerate, type Report } from './storage-error.ts';
import type { Unfinished } from './unfinished.ts';

export interface Shelves {
  readonly highScores: HighScores;
  readonly games: Games;
  readonly history: History;
  readonly inProgress: Unfinished;
  readonly settings: Preference<Settings>;
  readonly exclusively: <T>(work: () => T) => Promise<T>;
}

/** As much of a browser's `File` as an import needs. Its size is checked before it is read. */
export interface ImportFile {
  readonly name: string;
  readonly size: number;
  arrayBuffer(): Promise<ArrayBufferLike>;
}

/** How much was new. */
export interface Imported {
  readonly games: number;
  readonly unfinished: number;
  readonly records: number;
}

export function exportData({ highScores, games, settings }: Shelves, report: Report): string {
  const records = highScores.boards().flatMap((rules) => {
    const record = tolerate(report, () => highScores.read(rules));
    return record ? [{ rules, record }] : [];
  });
  const text = formatBackup({
    records,
    endings: games.endings(),
    unfinished: games.unfinished(),
    settings: settings.read(),
  });
  if (new Blob([text]).size > BACKUP.maxBytes) {
    const warning = `This export is over ${BACKUP.maxBytes / 1e6} MB, so import will refuse it.`;
    report(new StorageError('too-large', `${warning} To move this much, copy the data folder instead.`));
  }
  return text;
}

export function listImported({ games, unfinished, records }: Imported): string {
  return `${plural(games, 'finished game')}, ${plural(unfinished, 'unfinished game')} and ${plural(records, 'better record')}`;
}

export function describeImport(imported: Imported): string {
  return imported.games + imported.unfinished + imported.records === 0
    ? 'Nothing new: everything in that file was already here.'
    : `Imported ${listImported(imported)}.`;
}
