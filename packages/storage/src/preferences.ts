import { parseBoard, parseName, type Game, type Phrase } from '@codebreaker/engine';
import * as v from 'valibot';
import type { Adapter } from './adapter.ts';
import { readDocument, readForUpdate } from './document.ts';
import { defineFormat, parseJson, type Format } from './format.ts';
import { tolerate, trySaving, type Report, type Unsaved } from './storage-error.ts';

/** One small document that is not worth stopping a game for: faults are reported, not thrown. */
export interface Preference<T> {
  read(): T | undefined;
  /** Returns whether it was saved. */
  write(value: T): boolean;
  remove(): void;
}

const BoardKey = v.pipe(
  v.string(),
  v.transform((key) => parseBoard(key).key),
);

const SettingsSchema = v.object({
  board: v.optional(BoardKey),
  solverBoard: v.optional(BoardKey),
  warn: v.optional(v.boolean()),
  name: v.optional(v.pipe(v.string(), v.transform(nameToOffer))),
});

/** The last name is only a suggestion for the next record, so one that would now be refused is just not offered. */
function nameToOffer(name: string): string {
  try {
    return name && parseName(name);
  } catch {
    return '';
  }
}

/** What the web game remembers: the boards picked, whether to warn, and the name last put on a record. */
export type Settings = v.InferOutput<typeof SettingsSchema>;

export const SETTINGS_FORMAT = defineFormat(SettingsSchema);

const Places = v.array(v.pipe(v.number(), v.integer(), v.minValue(0)));
const NotesSchema = v.object({
  draft: v.array(v.nullable(Places.item)),
  held: Places,
  crossedOut: Places,
  ruledOut: v.optional(v.array(Places)),
});

/**
 * What a player has in hand during a game: the half-built guess, the slots held, the colors ruled out of each slot, and
 * those ruled out of all. Notes with no `ruledOut` have only the last.
 */
export type Notes = v.InferOutput<typeof NotesSchema>;

const NOTES_FORMAT = defineFormat(NotesSchema);

const ClaimSchema = v.object({
  game: v.string(),
  board: BoardKey,
  name: v.string(),
  score: v.number(),
  isNamed: v.boolean(),
});
/** Which game set the latest record, and whether its player has put a name on it yet. */
export type Claim = v.InferOutput<typeof ClaimSchema>;
const CLAIM_FORMAT = defineFormat(ClaimSchema);

/** Storage knows no more of a hint than it takes to show one. The coach's other fields are kept as they come. */
export interface StoredHint {
  readonly kind: string;
  readonly row: number;
  readonly text: Phrase;
}
const HintSchema = v.object({
  kind: v.string(),
  row: Places.item,
  text: v.array(v.custom((part) => typeof part === 'string' || v.is(Places, part))),
});
const HINTS_FORMAT = defineFormat(v.object({ hints: v.array(v.custom<StoredHint>((hint) => v.is(HintSchema, hint))) }));

export function createPreference<T>(
  adapter: Adapter,
  report: Report,
  name: string,
  { version, decode }: Format<T>,
  what: Unsaved,
): Preference<T> {
  const parse = (text: string) => decode(parseJson(text));
  return {
    read: () => tolerate(report, () => readDocument(adapter, name, parse)),
    write: (value) =>
      trySaving(report, what, () => {
        readForUpdate(adapter, name, parse, report);
        adapter.write(name, `${JSON.stringify({ version, ...value })}\n`);
      }),
    remove: () =>
      void tolerate(report, () => readForUpdate(adapter, name, parse, report).value && adapter.remove(name)),
  };
}

export function createPreferences(adapter: Adapter, report: Report) {
  const create = <T>(name: string, format: Format<T>, what: Unsaved) =>
    createPreference(adapter, report, name, format, what);
  return {
    settings: create('settings.json', SETTINGS_FORMAT, 'settings'),
    claim: create('claim.json', CLAIM_FORMAT, 'name'),
    notes: ({ id }: Pick<Game, 'id'>) => create(`notes/${id}.json`, NOTES_FORMAT, 'notes'),
    hints: ({ id }: Pick<Game, 'id'>) => create(`hints/${id}.json`, HINTS_FORMAT, 'hints'),
  };
}
