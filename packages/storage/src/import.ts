import { plural, type Game } from '@codebreaker/engine';
import { BACKUP, type Backup } from './backup.ts';
import { describeSetAside } from './document.ts';
import { keyOf, leftBehind, linesInPlay } from './lines.ts';
import { parseBackup } from './parse-backup.ts';
import type { Ending } from './saved-game.ts';
import { damaged, StorageError, tolerate, type Report } from './storage-error.ts';
import { decodeText } from './text.ts';
import { listImported, type Imported, type ImportFile, type Shelves } from './transfer.ts';

/** Each is a file of its own, flushed to the disk. */
const MAX_UNFINISHED = 1000;

/** The whole file is checked before anything is written. Merging twice is the same as once, so a retry is safe. */
export async function importData(shelves: Shelves, file: ImportFile, report: Report): Promise<Imported> {
  if (file.size > BACKUP.maxBytes) {
    throw damaged(file.name, `It is over ${BACKUP.maxBytes / 1e6} MB, the most that can be imported.`);
  }
  const backup = parseBackup(file.name, decodeText(file.name, new Uint8Array(await file.arrayBuffer())), report);
  const { highScores, settings, exclusively } = shelves;
  const imported = { games: 0, unfinished: 0, records: 0 };
  try {
    // The smallest things go first, in case there is not room for all.
    for (const { rules, record } of backup.records) {
      const { saved, where, keptAt } = await highScores.submit(rules, record);
      if (saved) imported.records++;
      if (keptAt) report(describeSetAside(where, keptAt));
    }
    if (backup.settings) settings.write({ ...backup.settings, ...settings.read() });
    await exclusively(() => mergeGames(shelves, backup, imported, report));
    return imported;
  } catch (error) {
    if (!(error instanceof StorageError)) throw error;
    const outcome = `Only ${listImported(imported)} arrived. Importing the same file again adds the rest.`;
    throw new StorageError(error.fault, `${error.message} ${outcome}`);
  }
}

type Tally = Record<'games' | 'unfinished', number>;

function mergeGames(shelves: Shelves, backup: Backup, tally: Tally, report: Report): void {
  const { history, inProgress } = shelves;
  const ours = history.read();
  const ended = [...ours, ...backup.endings].map(({ game }) => game);
  // Games in progress first learn what the file has shown their player, so that a failure or a kill earns nothing.
  mergeUnfinished(shelves, backup.unfinished, ended, tally, report);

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

function mergeUnfinished(
  { inProgress }: Shelves,
  theirs: readonly Game[],
  ended: Game[],
  tally: Tally,
  report: Report,
): void {
  const stateOf = (game: Game) => `${keyOf(game)} ${game.origin} ${game.hinted}`;
  const ours = inProgress.read();
  const before = new Set(ours.map(stateOf));
  const changed = linesInPlay([...ours, ...theirs], ended).filter((game) => !before.has(stateOf(game)));
  const ids = new Set(theirs.map(({ id }) => id));
  // A game that the file ends keeps its stage until the ending is saved, marked so that no other window plays on.
  for (const game of ours.filter(leftBehind(ours, ended))) inProgress.markEnding(game);
  const taken = changed.slice(0, MAX_UNFINISHED);
  try {
    inProgress.write(taken);
  } finally {
    const after = new Set(inProgress.read().map(stateOf));
    tally.unfinished = taken.filter((game) => ids.has(game.id) && after.has(stateOf(game))).length;
  }
  if (changed.length > taken.length) {
    const rest = plural(changed.length - taken.length, 'unfinished game');
    report(
      new StorageError(
        'too-large',
        `An import takes ${MAX_UNFINISHED} unfinished games at a time. Import again for more: ${rest} to go.`,
      ),
    );
  }
}
