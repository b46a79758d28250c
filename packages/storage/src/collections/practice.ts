import { formatClue } from '@codebreaker/engine';
import { cluesOf } from '@codebreaker/engine/feedback';
import * as v from 'valibot';
import { defineFormat } from '../format.ts';
import { CalendarDate, Moment, notationOf } from '../saved-game.ts';
import type { Kind } from './collection.ts';
import { compare, eachOnce, sortedGroups } from './union.ts';

const PositionSchema = v.pipe(
  v.object({
    board: v.string(),
    /** The game's code, from which the rows' feedback is worked out. */
    secret: v.string(),
    /** The guesses before the one that cost. */
    rows: v.array(v.string()),
    played: v.string(),
    habit: v.string(),
    /** The guess that the review's lesson offered. */
    better: v.string(),
    /** When that game ended. */
    since: Moment,
    /** The answers that were given when it was due, `on` the player's date and `at` that moment. */
    tries: v.array(v.object({ on: CalendarDate, passed: v.boolean(), at: v.optional(Moment) })),
  }),
  v.check(({ board, secret, rows, played, better }) => {
    const { rules, codeOf } = notationOf(board);
    const [code, ...guesses] = [secret, ...rows, played, better].map(codeOf).map(String);
    return rows.length < rules.limit && !guesses.slice(0, rows.length).includes(code!);
  }),
);

/** A position from one of the player's games, and how they have done at it since. */
export type SavedPosition = v.InferOutput<typeof PositionSchema>;

/** The same rows and feedback are the same position, whichever game reached it. It names a file, so this hash (64-bit FNV-1a) is frozen. */
export function keyOfPosition({ board, secret, rows }: SavedPosition): string {
  const { rules, codeOf } = notationOf(board);
  const clues = cluesOf(codeOf(secret), rows.map(codeOf)).map((clue) => formatClue(rules, clue));
  let hash = 0xcbf29ce484222325n;
  for (const character of [rules.key, ...clues].join(' '))
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.charCodeAt(0))) * 0x100000001b3n);
  return hash.toString(36);
}

/** A try that has no moment was made after its game had ended, and on its date. */
const triesOf = ({ since, tries }: SavedPosition) =>
  tries.map(({ on, passed, at = [since, `${on}T00:00:00.000Z`].sort()[1]! }) => ({ on, passed, at }));

const textOf = ({ on, at, passed }: SavedPosition['tries'][number]) => `${on} ${at} ${passed}`;

/** The position as the latest game reached it, with the tries of every copy, oldest first. */
export function joinPositions(copies: readonly SavedPosition[]): SavedPosition {
  const orderOf = ({ since, secret, played, habit, better }: SavedPosition) =>
    String([since, secret, played, habit, better]);
  const latest = copies.toSorted((a, b) => compare(orderOf(a), orderOf(b))).at(-1)!;
  return { ...latest, tries: eachOnce(copies.flatMap(triesOf), textOf) };
}

export const PRACTICE: Kind<SavedPosition> = {
  format: defineFormat(PositionSchema),
  keyOf: keyOfPosition,
  movesOf: (position) => [position.since, ...triesOf(position).map(textOf)],
  combine: (copies) => sortedGroups(copies, keyOfPosition).map(joinPositions),
};
