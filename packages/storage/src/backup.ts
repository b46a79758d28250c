import {
  InputError,
  makeHighScore,
  parseBoard,
  type Game,
  type HighScore,
  type PastGame,
  type Rules,
} from '@codebreaker/engine';
import * as v from 'valibot';
import { parseAt } from './document.ts';
import { decodeSettings, type Settings } from './preferences.ts';
import { decodePast, decodeUnfinished, encodeGame } from './saved-game.ts';
import { damaged, StorageError } from './storage-error.ts';
import { parseJson, parseVersioned, VERSION } from './versioned.ts';

/** Everything a player has stored. */
export interface Backup {
  readonly records: readonly { rules: Rules; record: HighScore }[];
  readonly games: readonly PastGame[];
  readonly unfinished: readonly Game[];
  readonly settings?: Settings;
}

const FORMAT = 'codebreaker';
const MAX_BYTES = 50_000_000;

const BackupSchema = v.object({
  records: v.array(v.object({ board: v.string(), name: v.string(), score: v.number() })),
  games: v.array(v.unknown()),
  unfinished: v.array(v.unknown()),
  settings: v.optional(v.unknown()),
});

/** JSON with one entry on each line: easy to read, and smaller than the indented kind. */
export function formatBackup({ records, games, unfinished, settings }: Backup): string {
  const list = (items: unknown[]) =>
    items.length === 0 ? '[]' : `[\n    ${items.map((item) => JSON.stringify(item)).join(',\n    ')}\n  ]`;
  const members = [
    `"format": "${FORMAT}"`,
    `"version": ${VERSION}`,
    ...(settings ? [`"settings": ${JSON.stringify({ version: VERSION, ...settings })}`] : []),
    `"records": ${list(records.map(({ rules, record }) => ({ board: rules.key, ...record })))}`,
    `"unfinished": ${list(unfinished.map((game) => encodeGame({ game })))}`,
    `"games": ${list(games.map(encodeGame))}`,
  ];
  return `{\n  ${members.join(',\n  ')}\n}\n`;
}

export function requireBackupSize(where: string, bytes: number): void {
  if (bytes > MAX_BYTES) throw damaged(where, `It is over ${MAX_BYTES / 1e6} MB, the most that can be imported.`);
}

/** Reads all of a backup or throws, naming `where` and the first thing that is wrong. */
export function parseBackup(where: string, text: string): Backup {
  return parseAt(where, () => {
    if (text.trim() === '') throw new InputError('It is empty.');
    const data = parseJson(text);
    if (!v.is(v.object({ format: v.literal(FORMAT) }), data)) throw new InputError('It is not a Codebreaker export.');
    const { records, games, unfinished, settings } = parseVersioned(BackupSchema, data);
    return {
      records: decodeEach('records', records, ({ board, name, score }) => {
        const rules = parseBoard(board);
        return { rules, record: makeHighScore(rules, name, score) };
      }),
      games: decodeEach('games', games, decodePast),
      unfinished: decodeEach('unfinished', unfinished, decodeUnfinished),
      settings: settings === undefined ? undefined : decodeSettings(settings),
    };
  });
}

function decodeEach<Item, Value>(list: string, items: Item[], decode: (item: Item) => Value): Value[] {
  return items.map((item, index) => {
    try {
      return decode(item);
    } catch (error) {
      if (error instanceof InputError || error instanceof StorageError) {
        error.message = `Entry ${index + 1} of "${list}": ${error.message}`;
      }
      throw error;
    }
  });
}
