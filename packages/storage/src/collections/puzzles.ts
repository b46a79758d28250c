import { parseCode, parsePuzzleId } from '@codebreaker/engine';
import * as v from 'valibot';
import { defineFormat } from '../format.ts';
import { CalendarDate, inUtc, Moment } from '../saved-game.ts';
import type { Kind } from './collection.ts';

const Move = v.object({
  at: v.pipe(Moment, v.transform(inUtc)),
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

export const PUZZLES: Kind<SavedPuzzle> = {
  format: defineFormat(PuzzleSchema),
  noun: 'puzzle',
  keyOf: keyOfPuzzle,

  /** The moves of both, in the order in which they were made, so that whatever was seen anywhere counts against what follows. */
  merge(ours, theirs) {
    const moves = new Map(
      [...ours.moves, ...theirs.moves].map((move) => [`${move.at} ${move.kind} ${move.code}`, move]),
    );
    return {
      ...ours,
      drill: ours.drill ?? theirs.drill,
      daily: ours.daily ?? theirs.daily,
      moves: [...moves.keys()].sort().map((key) => moves.get(key)!),
    };
  },
};
