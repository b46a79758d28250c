import { InputError, parseBoard } from '@codebreaker/engine';
import { makeHighScore } from '@codebreaker/engine/results/high-score';
import { quote } from '@codebreaker/engine/input-error';
import { list, say, type Value } from '@codebreaker/messages';
import * as v from 'valibot';
import { KINDS } from './collections/table.ts';
import { parseAt } from './document.ts';
import { BACKUP } from './export.ts';
import { defineFormat, parseJson } from './format.ts';
import { SETTINGS_FORMAT } from './preferences.ts';
import { HolderSchema } from './records.ts';
import { decodeEnded, GAME_FORMAT } from './saved-game.ts';
import { StorageError, type Report } from './storage-error.ts';

const List = v.custom<unknown[]>(Array.isArray);
const MEMBERS = {
  records: v.array(
    v.object({ board: v.string(), ...HolderSchema.entries, beaten: v.optional(v.array(HolderSchema), []) }),
  ),
  games: List,
  unfinished: List,
  settings: v.optional(v.unknown()),
  ...v.entriesFromList(['unplayed', 'dodger', ...KINDS.map(([name]) => name)], v.optional(List, [])),
};
const BACKUP_FORMAT = defineFormat(v.object(MEMBERS));
const NOT_OURS = say('backup.notOurs');

export type Backup = ReturnType<typeof parseBackup>;

/**
 * Reads all of a backup or throws, naming `where` and the first thing that is wrong. What a newer version added is not
 * wrong: it is left out, and reported.
 */
export function parseBackup(where: string, text: string, report: Report) {
  const newer: Value[] = [];

  function decodeEach<Item, Decoded>(name: string, items: Item[], decode: (item: Item) => Decoded): Decoded[] {
    const values = items.flatMap((item, index) => {
      try {
        // The entry as it was parsed is of no more use, and a large file has many.
        (items as unknown[])[index] = undefined;
        return [decode(item)];
      } catch (error) {
        if (error instanceof StorageError && error.fault === 'newer') return [];
        if (error instanceof InputError)
          error.sentence = say('backup.entry', { number: index + 1, name, cause: error.sentence });
        throw error;
      }
    });
    if (values.length < items.length) newer.push(say('backup.items', { count: items.length - values.length, name }));
    return values;
  }

  const backup = parseAt(where, () => {
    const data = parseDocument(text);
    const { records, settings, ...lists } = BACKUP_FORMAT.decode(data);
    const unknown = Object.keys(data).filter((name) => !(name in MEMBERS || name === 'format' || name === 'version'));
    newer.push(...unknown.slice(0, 5).map(quote));
    return {
      records: decodeEach('records', records, ({ board, beaten, ...record }) => {
        const rules = parseBoard(board);
        const holders = [record, ...beaten].map((holder) => ({
          ...holder,
          ...makeHighScore(rules, holder.name, holder.score),
        }));
        return { rules, holders };
      }),
      games: (['games', 'unplayed', 'unfinished', 'dodger'] as const).flatMap((list) =>
        decodeEach(list, lists[list], list === 'games' || list === 'unplayed' ? decodeEnded : GAME_FORMAT.decode),
      ),
      settings: decodeEach('settings', settings === undefined ? [] : [settings], SETTINGS_FORMAT.decode)[0],
      collections: KINDS.map(([name, { format }]) => ({ name, items: decodeEach(name, lists[name], format.decode) })),
    };
  });
  if (newer.length > 0) {
    const cause = say('backup.newer', { what: list('and', newer), where });
    report(new StorageError('newer', cause, 'import'));
  }
  return backup;
}

function parseDocument(text: string): object {
  if (text.trim() === '') throw new InputError(say('backup.empty'));
  if (isTooDense(text)) throw new InputError(NOT_OURS);
  const data = parseJson(text);
  if (!v.is(v.object({ format: v.literal(BACKUP.format) }), data)) throw new InputError(NOT_OURS);
  return data;
}

/**
 * Parsing takes some 50 bytes of memory for each value, so a file of little but brackets or commas would take gigabytes.
 * A game spends about 100 characters on each bracket, and even the shortest guess spends 5 on its comma.
 */
function isTooDense(text: string): boolean {
  let weight = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    weight += character === ',' ? 4 : character === ':' ? 6 : character === '[' || character === '{' ? 20 : 0;
  }
  return weight > text.length + 1_000_000;
}
