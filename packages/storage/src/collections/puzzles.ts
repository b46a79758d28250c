import { formatClue, parseCode, parsePuzzleId } from '@codebreaker/engine';
import * as v from 'valibot';
import { defineFormat } from '../format.ts';
import { remembering } from '../remembering.ts';
import { CalendarDate, Moment } from '../saved-game.ts';
import type { Kind } from './collection.ts';
import { compare, eachOnce, sortedGroups } from './union.ts';

const Move = v.object({
  at: Moment,
  /** `seen` means that the solver has shown the answer. */
  kind: v.picklist(['answer', 'hint', 'give-up', 'seen']),
  code: v.optional(v.string()),
});

const PuzzleSchema = v.pipe(
  v.object({
    id: v.pipe(v.string(), v.regex(/^[A-Z\d]+$/)),
    level: v.picklist([1, 2, 3, 4, 5]),
    /** Those that its proof uses. */
    techniques: v.array(v.string()),
    /** The technique that it was set to drill. */
    drill: v.optional(v.string()),
    /** The date whose daily puzzle it is. */
    daily: v.optional(CalendarDate),
    moves: v.array(Move),
  }),
  v.check(({ id, moves }) => {
    const { rules } = parsePuzzleId(id);
    return moves.every(({ kind, code }) => kind !== 'answer' || parseCode(rules, code ?? ''));
  }),
);

/** A puzzle and what its player has done, oldest first. Whether and how it was solved is worked out from that. */
export type SavedPuzzle = v.InferOutput<typeof PuzzleSchema>;

/** A long riddle's ID would not fit in a file's name. Its end holds the board, the first rows and a check of them all. */
export const keyOfPuzzle = ({ id }: { id: string }) => id.slice(-64);

/** A puzzle is its symbols and its set of rows. Its ID also holds their order and the guess limit, so it can have several. */
export const rowSetOf = remembering((id) => {
  const { rules, clues } = parsePuzzleId(id);
  const rows = new Set(clues.map((clue) => formatClue(rules, clue)));
  return String([rules.colors.map(({ letter }) => letter).sort(), rules.repeats, [...rows].sort()]);
});

const textOf = ({ at, kind, code }: SavedPuzzle['moves'][number]) => `${at} ${kind} ${code}`;

/** The moves of every copy in order of time, so that whatever was seen anywhere counts against what follows. */
export function joinPuzzles(copies: readonly SavedPuzzle[]): SavedPuzzle {
  const orderOf = ({ id, level, techniques }: SavedPuzzle) => String([id, level, techniques]);
  const { id, level, techniques } = copies.toSorted((a, b) => compare(orderOf(a), orderOf(b)))[0]!;
  const [drill, daily] = (['drill', 'daily'] as const).map((label) => copies.map((copy) => copy[label]).sort()[0]);
  const moves = copies.flatMap((copy) => copy.moves);
  return { id, level, techniques, drill, daily, moves: eachOnce(moves, textOf) };
}

export const PUZZLES: Kind<SavedPuzzle> = {
  format: defineFormat(PuzzleSchema),
  keyOf: keyOfPuzzle,
  movesOf: ({ moves, drill, daily }) => [...moves.map(textOf), ...[drill, daily].flatMap((label) => label ?? [])],
  combine: (copies) => sortedGroups(copies, ({ id }) => rowSetOf(id)).map(joinPuzzles),
};
