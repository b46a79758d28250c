import { parseBoard } from '@codebreaker/engine';
import { parseName } from '@codebreaker/engine/results/high-score';
import { attempt } from '@codebreaker/engine/input-error';
import { RULE_RANGES } from '@codebreaker/engine/rules';
import * as v from 'valibot';
import type { Adapter } from './adapter.ts';
import { Player } from './collections/matches.ts';
import { readDocument, readForUpdate } from './document.ts';
import { defineFormat, type Format } from './format.ts';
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
  sets: v.optional(v.array(BoardKey)),
  players: v.optional(v.strictTuple([Player, Player])),
  warn: v.optional(v.boolean()),
  name: v.optional(v.pipe(v.string(), v.transform(nameToOffer))),
  signature: v.optional(v.pipe(v.string(), v.transform(nameToOffer))),
});

/** The last name is only a suggestion for the next time, so one that would now be refused is just not offered. */
function nameToOffer(name: string): string {
  return attempt(() => name && parseName(name)) ?? '';
}

/** What the web game remembers: the boards picked, the player's own sets, the last match's players, whether to warn, and the names last put on a record and on a shared result. */
export type Settings = v.InferOutput<typeof SettingsSchema>;

export const SETTINGS_FORMAT = defineFormat(SettingsSchema);

const Places = v.array(v.pipe(v.number(), v.integer(), v.minValue(0)));
const Draft = v.array(v.nullable(Places.item));
const GridSchema = v.object({ out: Places, crossed: v.array(Places), placed: Draft });
const NotesSchema = v.object({ draft: Draft, held: Places, grid: v.optional(GridSchema) });

/** What the player has marked: the colors that are out of the code, and each slot's crosses and placed color. */
export type Grid = v.InferOutput<typeof GridSchema>;

/** What a player has in hand: the half-built guess, the slots held, and the grid. */
export type Notes = v.InferOutput<typeof NotesSchema>;

const NOTES_FORMAT = defineFormat(
  NotesSchema,
  // Version 1 may have only `crossedOut`, the colors ruled out of every slot.
  ({ crossedOut, ...notes }) => {
    const isUsed = v.is(Places, crossedOut) && crossedOut.length > 0 && Array.isArray(notes.draft);
    return isUsed ? { ruledOut: (notes.draft as unknown[]).map(() => crossedOut), ...notes } : notes;
  },
  // Version 2 does not tell the player's crosses from those that followed, so all are kept as the player's.
  ({ ruledOut, ...notes }) => (ruledOut ? { ...notes, grid: { out: [], crossed: ruledOut, placed: [] } } : notes),
);

/** Which game set the latest record, until the next game begins. */
const LATEST_RECORD_FORMAT = defineFormat(
  v.object({ game: v.string(), board: BoardKey, name: v.string(), score: v.number(), isNamed: v.boolean() }),
);

const QuestionSchema = v.object({
  /** How many rows had been played. */
  row: Places.item,
  ask: v.picklist(['step', 'count', 'guess']),
  ruledOut: v.optional(v.array(Places)),
  draft: v.optional(Draft),
  picked: v.optional(Places.item),
});

/** A request for a hint. The same requests get the same hints, so the words are never stored. */
export type Question = v.InferOutput<typeof QuestionSchema>;

const Cells = v.optional(v.array(v.object({ slot: Places.item, color: Places.item })), []);
const WordedHints = v.array(v.object({ kind: v.string(), row: Places.item, notes: Cells }));

/** Version 1 has the hints themselves, from which their questions can be told. */
const HINTS_FORMAT = defineFormat(v.object({ questions: v.array(QuestionSchema) }), ({ hints }) => {
  const { success, output } = v.safeParse(WordedHints, hints);
  if (!success) return {};
  const questions = output.map(({ kind, row, notes }) => ({
    row,
    ask: kind === 'count' || kind === 'guess' ? kind : 'step',
    ruledOut: Array.from({ length: RULE_RANGES.pegs.max }, (_, at) =>
      notes.flatMap(({ slot, color }) => (slot === at ? color : [])),
    ),
  }));
  return { questions };
});

const SlipSchema = v.object({
  row: v.pipe(Places.item, v.minValue(1)),
  habit: v.string(),
  better: v.string(),
  /** How much there is to learn from it, up to 1. Earlier releases left this out. */
  gain: v.optional(v.number()),
});

/** A row, counted from 1, that a review had a lesson for. */
export type Slip = v.InferOutput<typeof SlipSchema>;

const SLIPS_FORMAT = defineFormat(
  v.object({ games: v.array(v.object({ game: v.string(), slips: v.array(SlipSchema) })) }),
);

export function createPreference<T>(
  adapter: Adapter,
  report: Report,
  name: string,
  { parse, stringify }: Format<T>,
  what: Unsaved,
): Preference<T> {
  return {
    read: () => tolerate(report, () => readDocument(adapter, name, parse)),
    write: (value) =>
      trySaving(report, what, () => {
        readForUpdate(adapter, name, parse, report);
        adapter.write(name, `${stringify(value)}\n`);
      }),
    remove: () =>
      void tolerate(report, () => readForUpdate(adapter, name, parse, report).value && adapter.remove(name)),
  };
}

export function createPreferences(adapter: Adapter, report: Report) {
  /** For what the player loses nothing by, if it cannot be saved. */
  const quietly: Report = (fault) => void (fault.unsaved || report(fault));
  return {
    settings: createPreference(adapter, report, 'settings.json', SETTINGS_FORMAT, 'settings'),
    latestRecord: createPreference(adapter, quietly, 'claim.json', LATEST_RECORD_FORMAT, 'name'),
    /** It only spares reviewing games again. */
    slips: createPreference(adapter, quietly, 'slips.json', SLIPS_FORMAT, 'practice'),
    notes: (id: string) => createPreference(adapter, report, `notes/${id}.json`, NOTES_FORMAT, 'notes'),
    hints: (id: string) => createPreference(adapter, report, `hints/${id}.json`, HINTS_FORMAT, 'hints'),
  };
}
