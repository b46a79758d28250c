import { plural } from '@codebreaker/engine';
import { formatBackup, parseBackup, requireBackupSize } from './backup.ts';
import type { Games } from './games.ts';
import type { HighScores } from './high-scores.ts';
import type { History } from './history.ts';
import type { Preference, Settings } from './preferences.ts';
import { indexSequels, keyOf } from './sequels.ts';
import { tolerate, type Report } from './storage-error.ts';
import { decodeText } from './text.ts';
import type { Unfinished } from './unfinished.ts';

export interface Shelves {
  readonly highScores: HighScores;
  readonly games: Games;
  readonly history: History;
  readonly inProgress: Unfinished;
  readonly settings: Preference<Settings>;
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
  return formatBackup({ records, games: games.history(), unfinished: games.unfinished(), settings: settings.read() });
}

/** The whole file is checked before anything is written. Merging twice is the same as once, so a retry is safe. */
export async function importData(shelves: Shelves, file: ImportFile): Promise<Imported> {
  requireBackupSize(file.name, file.size);
  const backup = parseBackup(file.name, decodeText(file.name, new Uint8Array(await file.arrayBuffer())));
  const { highScores, history, inProgress, settings } = shelves;

  const known = new Map(history.read().map((past) => [keyOf(past.game), past]));
  const added = backup.games.filter((past) => {
    const ours = known.get(keyOf(past.game));
    if (!ours) known.set(keyOf(past.game), past);
    else if (ours.loss === undefined && past.loss !== undefined) history.addLoss(past.game, past.loss);
    return !ours;
  });
  history.add(added);
  inProgress.remove(added.map(({ game }) => game));

  const sequelsOf = indexSequels([...inProgress.read(), ...Array.from(known.values(), ({ game }) => game)]);
  const unfinished = backup.unfinished.filter((game) => sequelsOf(game).length === 0);
  inProgress.write(unfinished);

  let records = 0;
  for (const { rules, record } of backup.records) if ((await highScores.submit(rules, record)).saved) records++;

  if (backup.settings) settings.write({ ...backup.settings, ...settings.read() });
  return { games: added.length, unfinished: unfinished.length, records };
}

export function describeImport({ games, unfinished, records }: Imported): string {
  if (games + unfinished + records === 0) return 'Nothing new: everything in that file was already here.';
  return `Imported ${plural(games, 'finished game')}, ${plural(unfinished, 'unfinished game')} and ${plural(records, 'better record')}.`;
}
