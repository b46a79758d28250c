import { nameBoard } from '@codebreaker/engine/words/board';
import { namePlayer } from '@codebreaker/engine/words/game';
import { list, say, sentences, type Sentence } from '@codebreaker/messages';
import type { Collection } from './collections/collection.ts';
import { KINDS, type CollectionName } from './collections/table.ts';
import { BACKUP, listOfGame } from './export.ts';
import { isBlank, keyOfLine, linesEnded, linesInPlay } from './lines.ts';
import { mergeRecords, type RecordChange } from './merge-records.ts';
import { parseBackup, type Backup } from './parse-backup.ts';
import { formatGame, type SavedGame } from './saved-game.ts';
import { damaged, StorageError, tolerate } from './storage-error.ts';
import type { Store } from './store.ts';
import { decodeText } from './text.ts';

/** As much of a browser's `File` as an import needs. Its size is checked before it is read. */
export interface ImportFile {
  readonly name: string;
  readonly size: number;
  arrayBuffer(): Promise<ArrayBufferLike>;
}

/** How much was new. A list that an export may lack is counted only if the file has some of it. */
export type Imported = Record<'games' | 'unfinished' | 'records', number> &
  Partial<Record<CollectionName | 'dodger', number>>;

type Listener = (change: RecordChange) => void;

/** The whole file is checked before anything is written. Merging twice is the same as once, so a retry is safe. */
export async function importData(store: Store, file: ImportFile, tell: Listener = () => {}): Promise<Imported> {
  if (file.size > BACKUP.maxBytes) {
    throw damaged(file.name, say('backup.tooLarge', { megabytes: BACKUP.maxBytes / 1e6 }));
  }
  const backup = parseBackup(file.name, decodeText(file.name, new Uint8Array(await file.arrayBuffer())), store.report);
  const imported: Imported = { games: 0, unfinished: 0, records: 0 };
  try {
    await store.exclusively(() => store.leavingRoom(() => merge(store, backup, imported, tell)));
    return imported;
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    const outcome = Object.values(imported).some(Boolean)
      ? say('backup.partial', { what: listImported(imported) })
      : say('backup.failed');
    throw new StorageError(error.fault, sentences(error.sentence, outcome));
  }
}

/** The smallest things go first, in case there is not room for all. */
function merge(store: Store, backup: Backup, tally: Imported, tell: Listener): void {
  const { saved } = store.games;
  const ours = saved.ended();
  const theirs = backup.games.filter(({ finishedAt }) => finishedAt);
  const begun = backup.games.filter((game) => !game.finishedAt && !isBlank(game));
  const ended = linesEnded([...ours, ...theirs], [...saved.unfinished(), ...begun]);
  const known = new Map(ours.map((game) => [keyOfLine(game), game]));
  // A game that we have is written again only if another copy ended first, or has a fuller review or more hints.
  const added = ended.filter((game) => {
    const twin = known.get(keyOfLine(game));
    return game !== twin && (!twin || formatGame({ ...game, origin: twin.origin }) !== formatGame(twin));
  });
  const count = (list: keyof Imported | 'unplayed') => list !== 'unplayed' && (tally[list] = (tally[list] ?? 0) + 1);

  for (const change of mergeRecords(store, backup.records, { ours, theirs, ended })) {
    count('records');
    tell(change);
  }
  if (backup.settings) store.settings.write({ ...backup.settings, ...store.settings.read() });
  for (const { name, items } of backup.collections.filter(({ items }) => items.length > 0)) {
    const { read, add } = store[name] as unknown as Collection<object>;
    tally[name] = 0;
    noticeChanges(
      read,
      () => add(items),
      () => count(name),
    );
  }

  if (backup.games.some((game) => listOfGame(game) === 'dodger')) tally.dodger = 0;
  const ids = new Set(begun.map(({ id }) => id));
  const addBegun = () =>
    saved.add(linesInPlay([...saved.unfinished(), ...begun], ended).filter(({ id }) => ids.has(id)));
  noticeChanges(saved.unfinished, addBegun, (game) => ids.has(game.id) && count(listOfGame(game)));

  const countNew = (games: SavedGame[]) => {
    for (const game of games) if (!known.has(keyOfLine(game)) && !game.unplayed) count(listOfGame(game));
  };
  try {
    saved.archive(added, ended);
  } catch (error) {
    countNew(tolerate(store.report, saved.ended) ?? []);
    throw error;
  }
  countNew(added);
}

/** Calls back with each item that the work has added or changed, even if it fails halfway. */
function noticeChanges<Item>(read: () => readonly Item[], work: () => void, notice: (item: Item) => unknown): void {
  const before = new Set(read().map((item) => JSON.stringify(item)));
  try {
    work();
  } finally {
    for (const item of read()) if (!before.has(JSON.stringify(item))) notice(item);
  }
}

function listImported(imported: Imported): Sentence {
  const optional = [...KINDS.map(([name]) => name), 'dodger' as const].filter((name) => imported[name]);
  const names = ['games', 'unfinished', ...optional, 'records'] as const;
  return list(
    'and',
    names.map((name) => say(`backup.count.${name}`, { count: imported[name]! })),
  );
}

export function describeImport(imported: Imported): Sentence {
  return Object.values(imported).some(Boolean)
    ? say('backup.imported', { what: listImported(imported) })
    : say('backup.nothingNew');
}

export function describeRecordChange({ rules, record, hasFallen }: RecordChange): Sentence {
  const board = nameBoard(rules);
  return sentences(
    record
      ? say('backup.record', { board, score: record.score, name: namePlayer(record.name) })
      : say('backup.noRecord', { board }),
    hasFallen && say('backup.recordFell'),
  );
}
