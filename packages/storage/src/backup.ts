import type { Game, HighScore, Rules } from '@codebreaker/engine';
import { kindNamed, type CollectionName, type ItemOf } from './collections/table.ts';
import { SETTINGS_FORMAT, type Settings } from './preferences.ts';
import { encodeGame, type Ending } from './saved-game.ts';

/** Everything a player has stored. */
export interface Backup {
  readonly records: readonly { rules: Rules; record: HighScore }[];
  readonly endings: readonly Ending[];
  readonly unfinished: readonly Game[];
  readonly settings?: Settings;
  readonly collections: readonly { name: CollectionName; items: readonly ItemOf<CollectionName>[] }[];
}

/** The version is that of the wrapping alone: each entry has its own, and a new list needs none. */
export const BACKUP = { format: 'codebreaker', version: 1, maxBytes: 50_000_000 };

/** JSON with one entry on each line: easy to read, and smaller than the indented kind. */
export function formatBackup({ records, endings, unfinished, settings, collections }: Backup): string {
  const list = (items: unknown[]) =>
    items.length === 0 ? '[]' : `[\n    ${items.map((item) => JSON.stringify(item)).join(',\n    ')}\n  ]`;
  const unplayed = endings.filter((ending) => ending.unplayed);
  const members = [
    `"format": "${BACKUP.format}"`,
    `"version": ${BACKUP.version}`,
    ...(settings ? [`"settings": ${JSON.stringify({ version: SETTINGS_FORMAT.version, ...settings })}`] : []),
    `"records": ${list(records.map(({ rules, record }) => ({ board: rules.key, ...record })))}`,
    `"unfinished": ${list(unfinished.map((game) => encodeGame({ game })))}`,
    ...(unplayed.length > 0 ? [`"unplayed": ${list(unplayed.map(encodeGame))}`] : []),
    ...collections.flatMap(({ name, items }) => {
      const { version } = kindNamed(name).format;
      return items.length > 0 ? `"${name}": ${list(items.map((item) => ({ version, ...item })))}` : [];
    }),
    `"games": ${list(endings.filter((ending) => !ending.unplayed).map(encodeGame))}`,
  ];
  return `{\n  ${members.join(',\n  ')}\n}\n`;
}
