import { listOf, plural } from '@codebreaker/engine';
import { BACKUP, formatBackup } from './backup.ts';
import { COLLECTION_NAMES, collectionOf, kindNamed, type CollectionName } from './collections/table.ts';
import type { PlayStore } from './play-store.ts';
import { StorageError, tolerate } from './storage-error.ts';

/** As much of a browser's `File` as an import needs. Its size is checked before it is read. */
export interface ImportFile {
  readonly name: string;
  readonly size: number;
  arrayBuffer(): Promise<ArrayBufferLike>;
}

/** How much was new. A collection is counted only if the file has some of it. */
export interface Imported extends Readonly<Partial<Record<CollectionName, number>>> {
  readonly games: number;
  readonly unfinished: number;
  readonly records: number;
}

export function exportData(store: PlayStore): string {
  const { highScores, games, settings } = store;
  const { report } = store.shelves;
  const records = highScores.boards().flatMap((rules) => {
    const record = tolerate(report, () => highScores.read(rules));
    return record ? [{ rules, record }] : [];
  });
  const text = formatBackup({
    records,
    endings: games.endings(),
    unfinished: games.unfinished(),
    settings: settings.read(),
    collections: COLLECTION_NAMES.map((name) => ({ name, items: collectionOf(store, name).all() })),
  });
  if (new Blob([text]).size > BACKUP.maxBytes) {
    const warning = `This export is over ${BACKUP.maxBytes / 1e6} MB, so import will refuse it.`;
    report(new StorageError('too-large', `${warning} To move this much, copy the data folder instead.`));
  }
  return text;
}

export function listImported(imported: Imported): string {
  return listOf([
    plural(imported.games, 'finished game'),
    plural(imported.unfinished, 'unfinished game'),
    ...COLLECTION_NAMES.flatMap((name) => (imported[name] ? plural(imported[name], kindNamed(name).noun) : [])),
    plural(imported.records, 'better record'),
  ]);
}

export function describeImport(imported: Imported): string {
  return Object.values(imported).some(Boolean)
    ? `Imported ${listImported(imported)}.`
    : 'Nothing new: everything in that file was already here.';
}
