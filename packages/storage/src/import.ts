import { canSetRecord } from '@codebreaker/engine/results/high-score';
import { listOf, plural } from '@codebreaker/engine/words';
import type { Collection } from './collections/collection.ts';
import { KINDS, type CollectionName } from './collections/table.ts';
import { describeSetAside } from './document.ts';
import { BACKUP, listOfGame } from './export.ts';
import { isBlank, joinTwins, keyOfLine, linesEnded, linesInPlay } from './lines.ts';
import { parseBackup, type Backup } from './parse-backup.ts';
import { joinHolders, type Holder } from './records.ts';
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

/** The whole file is checked before anything is written. Merging twice is the same as once, so a retry is safe. */
export async function importData(store: Store, file: ImportFile): Promise<Imported> {
  if (file.size > BACKUP.maxBytes) {
    throw damaged(file.name, `It is over ${BACKUP.maxBytes / 1e6} MB, the most that can be imported.`);
  }
  const backup = parseBackup(file.name, decodeText(file.name, new Uint8Array(await file.arrayBuffer())), store.report);
  const imported: Imported = { games: 0, unfinished: 0, records: 0 };
  try {
    await store.exclusively(() => merge(store, backup, imported));
    return imported;
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    const outcome = `Only ${listImported(imported)} arrived. Importing the same file again adds the rest.`;
    throw new StorageError(error.fault, `${error.message} ${outcome}`);
  }
}

/** The smallest things go first, in case there is not room for all. */
function merge(store: Store, backup: Backup, tally: Imported): void {
  const { saved } = store.games;
  const [ours, theirs] = [saved.ended(), backup.games.filter(({ finishedAt }) => finishedAt)];
  const known = new Map(ours.map((game) => [keyOfLine(game), game]));
  // A game that we have is written again only if their copy ended first, or has a fuller review.
  const isNews = (game: SavedGame, twin = known.get(keyOfLine(game))) =>
    !twin || formatGame({ ...joinTwins(twin, game), origin: twin.origin }) !== formatGame(twin);
  const added = linesEnded(theirs.filter((game) => isNews(game)));
  const ended = added.length === 0 ? ours : linesEnded([...ours, ...added]);
  const count = (list: keyof Imported | 'unplayed') => list !== 'unplayed' && (tally[list] = (tally[list] ?? 0) + 1);

  tally.records = mergeRecords(store, backup.records, { ours, theirs, ended });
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
  const begun = backup.games.filter((game) => !game.finishedAt && !isBlank(game));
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
function noticeChanges<Item>(read: () => Item[], work: () => void, notice: (item: Item) => unknown): void {
  const before = new Set(read().map((item) => JSON.stringify(item)));
  try {
    work();
  } finally {
    for (const item of read()) if (!before.has(JSON.stringify(item))) notice(item);
  }
}

/** Returns how many have changed. A record falls, and the one that it beat returns, if its code turns out to have been seen. */
function mergeRecords(
  { records, report }: Store,
  imported: Backup['records'],
  games: Record<'ours' | 'theirs' | 'ended', SavedGame[]>,
): number {
  const boards = new Map(
    [...records.boards(), ...imported.map(({ rules }) => rules)].map((rules) => [rules.key, rules]),
  );
  const changed = [...boards.values()].filter((rules) => {
    const earns =
      ({ score, game: id }: Holder) =>
      (game: SavedGame) =>
        game.board === rules.key &&
        game.guesses.length === score &&
        game.guesses.at(-1) === game.secret &&
        canSetRecord(game) &&
        (id ?? game.id) === game.id;
    /** A record that does not name its game is taken to be that of the first win that could have set it. */
    const standing = (holders: Holder[], before: SavedGame[]) =>
      holders.flatMap((holder) => {
        if (!before.some(earns(holder))) return holder;
        const win = games.ended.find(earns(holder));
        return win ? { ...holder, game: win.id, setAt: holder.setAt ?? win.finishedAt } : [];
      });
    const own = records.holders(rules);
    const others = imported.flatMap((record) => (record.rules.key === rules.key ? record.holders : []));
    const holders = joinHolders(standing(own, games.ours), standing(others, games.theirs));
    if (JSON.stringify(holders) === JSON.stringify(own)) return false;
    const { where, keptAt } = records.write(rules, holders);
    if (keptAt) report(describeSetAside(where, keptAt));
    return holders[0]?.name !== own[0]?.name || holders[0]?.score !== own[0]?.score;
  });
  return changed.length;
}

function listImported(imported: Imported): string {
  const optional = [...KINDS.map(([name, { noun }]) => [name, noun] as const), ['dodger', 'dodger game'] as const];
  return listOf([
    plural(imported.games, 'finished game'),
    plural(imported.unfinished, 'unfinished game'),
    ...optional.flatMap(([name, noun]) => (imported[name] ? plural(imported[name], noun) : [])),
    plural(imported.records, 'record'),
  ]);
}

export function describeImport(imported: Imported): string {
  return Object.values(imported).some(Boolean) ? `Imported ${listImported(imported)}.` : 'Nothing new was imported.';
}
