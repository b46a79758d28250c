import type { Clue, Code, Feedback, Rules } from '@codebreaker/engine';
import { candidateRuns } from './candidates.ts';
import { scoreEach } from '../kernel/scoring.ts';
import { feedbackCount, pack, unpackFeedback, type Packed, type PackedCodes } from '../kernel/packed.ts';

/** The candidates that would give a guess the same feedback. */
export interface Part extends Feedback {
  readonly size: number;
}

/** How a guess splits the candidates: the parts that are not empty, by correct and then by misplaced pegs. */
export function partition(rules: Rules, clues: readonly Clue[], guess: Code): Part[] {
  return partsOfRuns(rules, pack(rules, guess), candidateRuns(rules, clues));
}

/** The same, for candidates that are already listed. */
export function partsOf({ rules, codes }: { rules: Rules; codes: PackedCodes }, guess: Code): Part[] {
  return partsOfRuns(rules, pack(rules, guess), [codes]);
}

function partsOfRuns({ pegs }: Rules, guess: Packed, runs: Iterable<PackedCodes>): Part[] {
  const sizes = noParts(pegs);
  for (const run of runs) tally(scoreEach(pegs, run, guess), sizes);
  return sizes
    .map((size, feedback) => ({ ...unpackFeedback(feedback), size }))
    .filter(({ size }) => size > 0)
    .sort((a, b) => a.correct - b.correct || a.misplaced - b.misplaced);
}

/** What a guess would do to a list of codes. */
export interface Spread {
  readonly canWin: boolean;
  /** The sizes of its parts, without the win. */
  readonly sizes: readonly number[];
}

export function spreadOf(pegs: number, codes: PackedCodes, guess: Packed): Spread {
  const sizes = tally(scoreEach(pegs, codes, guess), noParts(pegs));
  return { canWin: sizes.pop() === 1, sizes: sizes.filter((size) => size > 0) };
}

/** The parts themselves, without the win. Each keeps the order of the list. */
export function split(pegs: number, codes: PackedCodes, guess: Packed): PackedCodes[] {
  const feedbacks = scoreEach(pegs, codes, guess);
  const unfilled = tally(feedbacks, noParts(pegs));
  const parts = unfilled.map((size) => (size > 0 ? new Int32Array(size) : undefined));
  for (let at = codes.length - 1; at >= 0; at--) parts[feedbacks[at]!]![--unfilled[feedbacks[at]!]!] = codes[at]!;
  return parts.slice(0, -1).filter((part) => part !== undefined);
}

/** A size of 0 for each packed feedback. */
function noParts(pegs: number): number[] {
  return new Array<number>(feedbackCount(pegs)).fill(0);
}

function tally(feedbacks: Uint8Array, sizes: number[]): number[] {
  for (let at = 0; at < feedbacks.length; at++) sizes[feedbacks[at]!]!++;
  return sizes;
}
