import { fits, score, type Code, type Feedback, type Rules } from '@codebreaker/engine';
import { hasLimit } from '@codebreaker/engine/rules';
import { split } from '../codes/partition.ts';
import type { Position } from '../codes/position.ts';
import { colorsIn, keyPegs, type Row } from '../deduction/row.ts';
import { pack, unpack } from '../kernel/packed.ts';

/** A guess, with all that a player had to go on in choosing it. */
export interface Turn {
  readonly position: Position;
  /** The rows before it. A very long game leaves out later ones that told nothing. */
  readonly rows: readonly Row[];
  /** How many guesses the limit allowed, this one included. */
  readonly left: number;
  readonly guess: Code;
}

/** Codes that would all give a guess the same feedback. */
export interface LookAlikes extends Feedback {
  readonly codes: readonly Code[];
}

/** How many guesses the limit allows after so many rows. */
export function guessesLeft(rules: Rules, rows: number): number {
  return hasLimit(rules) ? rules.limit - rows : Infinity;
}

/** The row that found the most pegs; of equals, the one with more in place, and then the latest. */
export function strongestRow(rows: readonly Row[]): Row | undefined {
  return rows.toSorted((a, b) => keyPegs(a) - keyPegs(b) || a.correct - b.correct).at(-1);
}

/** The colors of a guess that no row has had. */
export function untriedIn(rows: readonly Row[], guess: Code): number[] {
  return colorsIn(guess).filter((color) => !rows.some((row) => row.guess.includes(color)));
}

export function fitsAll(rows: readonly Row[], guess: Code): boolean {
  return rows.every((row) => fits(guess, row));
}

/** The largest group of codes that the guess does not tell apart, if there is one. For positions of few codes. */
export function lookAlikesOf({ position: { rules, codes }, guess }: Turn): LookAlikes | undefined {
  const [largest] = split(rules.pegs, codes, pack(rules, guess)).sort((a, b) => b.length - a.length);
  if (!largest || largest.length === 1) return undefined;
  const alike = Array.from(largest, (code) => unpack(rules, code));
  return { codes: alike, ...score(alike[0]!, guess) };
}

/** Whether each of the codes would give the guess different feedback. */
export function tellsApart(codes: readonly Code[], guess: Code): boolean {
  const answers = codes.map((code) => score(code, guess)).map(({ correct, misplaced }) => `${correct},${misplaced}`);
  return new Set(answers).size === codes.length;
}
