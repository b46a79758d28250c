import { formatClue, parseBoard, parseCode, score } from '@codebreaker/engine';
import * as v from 'valibot';
import { defineFormat } from '../format.ts';
import { CalendarDate, inUtc, Moment } from '../saved-game.ts';
import type { Kind } from './collection.ts';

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
    since: v.pipe(Moment, v.transform(inUtc)),
    /** The answers that counted: one for a date at most, oldest first. */
    tries: v.array(v.object({ on: CalendarDate, passed: v.boolean() })),
  }),
  v.check(({ board, secret, rows, played, better }) => {
    const rules = parseBoard(board);
    const [code, ...guesses] = [secret, ...rows, played, better].map((text) => String(parseCode(rules, text)));
    return rows.length < rules.limit && !guesses.slice(0, rows.length).includes(code!);
  }),
);

/** A position from one of the player's games, and how they have done at it since. */
export type SavedPosition = v.InferOutput<typeof PositionSchema>;

/** The same rows and feedback are the same position, whichever game reached it. It names a file, so this hash (64-bit FNV-1a) is frozen. */
export function keyOfPosition({ board, secret, rows }: SavedPosition): string {
  const rules = parseBoard(board);
  const clues = rows
    .map((text) => parseCode(rules, text))
    .map((guess) => formatClue(rules, { guess, ...score(parseCode(rules, secret), guess) }));
  let hash = 0xcbf29ce484222325n;
  for (const character of [rules.key, ...clues].join(' '))
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.charCodeAt(0))) * 0x100000001b3n);
  return hash.toString(36);
}

/** Going wrong at a position in a later game starts it afresh. Of two answers on one date, a miss is believed. */
export function mergePositions(ours: SavedPosition, theirs: SavedPosition): SavedPosition {
  if (ours.since !== theirs.since) return ours.since > theirs.since ? ours : theirs;
  const dates = new Map<string, boolean>();
  for (const { on, passed } of [...ours.tries, ...theirs.tries]) dates.set(on, passed && (dates.get(on) ?? true));
  return { ...ours, tries: [...dates.keys()].sort().map((on) => ({ on, passed: dates.get(on)! })) };
}

export const PRACTICE: Kind<SavedPosition> = {
  format: defineFormat(PositionSchema),
  noun: 'practice position',
  keyOf: keyOfPosition,
  merge: mergePositions,
};
