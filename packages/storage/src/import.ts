import { plural, type Game } from '@codebreaker/engine';
import { BACKUP, type Backup } from './backup.ts';
import { collectionOf, kindNamed } from './collections/table.ts';
import { describeSetAside } from './document.ts';
import { keyOf, leftBehind, linesInPlay } from './lines.ts';
import { parseBackup } from './parse-backup.ts';
import type { PlayStore } from './play-store.ts';
import type { Ending } from './saved-game.ts';
import { damaged, StorageError, tolerate } from './storage-error.ts';
import { decodeText } from './text.ts';
import { listImported, type Imported, type ImportFile } from './transfer.ts';

/** Each is a file of its own, flushed to the disk. */
const MAX_DOCUMENTS = 1000;

type Shelves = PlayStore['shelves'];
type Tally = { -readonly [Count in keyof Imported]: Imported[Count] };

/** The whole file is checked before anything is written. Merging twice is the same as once, so a retry is safe. */
export async function importData(store: PlayStore, file: ImportFile): Promise<Imported> {
  const { highScores, settings, shelves } = store;
  const { report } = shelves;
  if (file.size > BACKUP.maxBytes) {
    throw damaged(file.name, `It is over ${BACKUP.maxBytes / 1e6} MB, the most that can be imported.`);
  }
  const backup = parseBackup(file.name, decodeText(file.name, new Uint8Array(await file.arrayBuffer())), report);
  const imported: Tally = { games: 0, unfinished: 0, records: 0 };
  try {
    // The smallest things go first, in case there is not room for all.
    for (const { rules, record } of backup.records) {
      const { saved, where, keptAt } = await highScores.submit(rules, record);
      if (saved) imported.records++;
      if (keptAt) report(describeSetAside(where, keptAt));
    }
    if (backup.settings) settings.write({ ...backup.settings, ...settings.read() });
    for (const collection of backup.collections) {
      if (collection.items.length > 0) await store.exclusively(() => mergeCollection(store, collection, imported));
    }
    await store.exclusively(() => mergeGames(shelves, backup, imported));
    return imported;
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    const outcome = `Only ${listImported(imported)} arrived. Importing the same file again adds the rest.`;
    throw new StorageError(error.fault, `${error.message} ${outcome}`);
  }
}

function mergeCollection(store: PlayStore, { name, items }: Backup['collections'][number], tally: Tally): void {
  const collection = collectionOf(store, name);
  tally[name] = 0;
  for (const [index, item] of items.entries()) {
    if (tally[name] === MAX_DOCUMENTS) return reportRest(store.shelves, kindNamed(name).noun, items.length - index);
    if (collection.absorb(item)) tally[name]++;
  }
}

function reportRest({ report }: Shelves, noun: string, count: number): void {
  const limit = `An import takes ${plural(MAX_DOCUMENTS, noun)} at a time.`;
  report(new StorageError('too-large', `${limit} Import again for more: ${plural(count, noun)} to go.`));
}

function mergeGames(shelves: Shelves, backup: Backup, tally: Tally): void {
  const { history, inProgress, report } = shelves;
  const ours = history.read();
  const ended = [...ours, ...backup.endings].map(({ game }) => game);
  // Games in progress first learn what the file has shown their player, so that a failure or a kill earns nothing.
  mergeUnfinished(shelves, backup.unfinished, ended, tally);

  const known = new Map(ours.map((ending) => [keyOf(ending.game), ending]));
  const countPlayed = (endings: Iterable<Ending>) => [...endings].filter(({ unplayed }) => !unplayed).length;
  const added = backup.endings.filter((ending) => {
    const key = keyOf(ending.game);
    const twin = known.get(key);
    // Of two copies of one line, the history believes the one that ended first.
    const isNews = !twin || ending.finishedAt < twin.finishedAt;
    if (isNews) known.set(key, ending);
    else if (ending.loss !== undefined && (twin.loss === undefined || (!twin.habits && ending.habits))) {
      const { loss = ending.loss } = twin;
      history.addLoss(ending.game, loss, ending.habits);
      known.set(key, { ...twin, loss, habits: ending.habits });
    }
    return isNews;
  });
  try {
    history.add(added);
  } catch (error) {
    tally.games = countPlayed(tolerate(report, () => history.read()) ?? ours) - countPlayed(ours);
    throw error;
  }
  tally.games = countPlayed(known.values()) - countPlayed(ours);
  inProgress.remove(ended);
}

function mergeUnfinished(shelves: Shelves, theirs: readonly Game[], ended: Game[], tally: Tally): void {
  const { inProgress } = shelves;
  const stateOf = (game: Game) => `${keyOf(game)} ${game.origin} ${game.hinted}`;
  const ours = inProgress.read();
  const before = new Set(ours.map(stateOf));
  const changed = linesInPlay([...ours, ...theirs], ended).filter((game) => !before.has(stateOf(game)));
  const ids = new Set(theirs.map(({ id }) => id));
  // A game that the file ends keeps its stage until the ending is saved, marked so that no other window plays on.
  for (const game of ours.filter(leftBehind(ours, ended))) inProgress.markEnding(game);
  const taken = changed.slice(0, MAX_DOCUMENTS);
  try {
    inProgress.write(taken);
  } finally {
    const after = new Set(inProgress.read().map(stateOf));
    tally.unfinished = taken.filter((game) => ids.has(game.id) && after.has(stateOf(game))).length;
  }
  if (changed.length > taken.length) reportRest(shelves, 'unfinished game', changed.length - taken.length);
}
