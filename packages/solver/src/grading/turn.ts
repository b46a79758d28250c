import { score, type Code, type Feedback, type Rules } from '@codebreaker/engine';
import { hasLimit } from '@codebreaker/engine/rules';
import { split } from '../codes/partition.ts';
import type { Position } from '../codes/position.ts';
import { colorsIn, type Row } from '../deduction/row.ts';
import { pack, unpackAll } from '../kernel/packed.ts';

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

/** The colors of a guess that no row has had. */
export function untriedIn(rows: readonly Row[], guess: Code): number[] {
  return colorsIn(guess).filter((color) => !rows.some((row) => row.guess.includes(color)));
}

/** The largest group of codes that the guess does not tell apart, if there is one. For positions of few codes. */
export function lookAlikesOf({ position: { rules, codes }, guess }: Turn): LookAlikes | undefined {
  const [largest] = split(rules.pegs, codes, pack(rules, guess)).sort((a, b) => b.length - a.length);
  if (!largest || largest.length === 1) return undefined;
  const alike = unpackAll(rules, largest);
  return { codes: alike, ...score(alike[0]!, guess) };
}
