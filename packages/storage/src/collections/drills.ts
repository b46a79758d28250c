import * as v from 'valibot';
import { defineFormat } from '../format.ts';
import { Id, Moment, notationOf } from '../saved-game.ts';
import type { Kind } from './collection.ts';
import { eachOnce, sortedGroups } from './union.ts';

const DrillSchema = v.pipe(
  v.object({
    id: Id,
    lesson: v.string(),
    /** Its place in the lesson, counted from 1. */
    drill: v.number(),
    board: v.string(),
    /** A code that fits, from which the rows' feedback is worked out. */
    secret: v.string(),
    rows: v.array(v.string()),
    openedAt: Moment,
    /** A move with no `code` asked to be shown. */
    moves: v.array(v.object({ at: Moment, code: v.optional(v.string()), passed: v.boolean() })),
  }),
  v.check(({ board, secret, rows, moves }) =>
    [secret, ...rows, ...moves.flatMap(({ code }) => code ?? [])].every((text) => notationOf(board).codeOf(text)),
  ),
);

/** A drill of the course on choosing, and what its player has done, oldest first. */
export type SavedDrill = v.InferOutput<typeof DrillSchema>;

const textOf = ({ at, code }: SavedDrill['moves'][number]) => `${at} ${code}`;

/** The moves of every copy in order of time, so that a miss anywhere counts against what follows. */
export function joinDrills(copies: readonly SavedDrill[]): SavedDrill {
  const moves = copies.flatMap((copy) => copy.moves);
  return { ...copies[0]!, moves: eachOnce(moves, textOf) };
}

export const DRILLS: Kind<SavedDrill> = {
  format: defineFormat(DrillSchema),
  keyOf: ({ id }) => id,
  movesOf: ({ moves }) => moves.map(textOf),
  combine: (copies) => sortedGroups(copies, ({ id }) => id).map(joinDrills),
};
