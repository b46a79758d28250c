import type { Clue, Code, Feedback, Rules } from '@codebreaker/engine';
import { candidateRuns } from './candidates.ts';
import { scoreEach } from './kernel/scoring.ts';
import { feedbackCount, pack, unpackFeedback, type Packed, type PackedCodes } from './packed.ts';

/** The candidates that would give a guess the same feedback. */
export interface Part extends Feedback {
  readonly size: number;
}

/** How a guess splits the candidates: the parts that are not empty, by correct and then by misplaced pegs. */
export function partition(rules: Rules, clues: readonly Clue[], guess: Code): Part[] {
  const packed = pack(rules, guess);
  const sizes = new Int32Array(feedbackCount(rules.pegs));
  for (const run of candidateRuns(rules, clues)) tally(scoreEach(rules.pegs, run, packed), sizes);
  return Array.from(sizes, (size, feedback) => ({ ...unpackFeedback(feedback), size }))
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
  const sizes = [...tally(scoreEach(pegs, codes, guess), new Int32Array(feedbackCount(pegs)))];
  return { canWin: sizes.pop() === 1, sizes: sizes.filter((size) => size > 0) };
}

/** The parts themselves, without the win. Each keeps the order of the list. */
export function split(pegs: number, codes: PackedCodes, guess: Packed): PackedCodes[] {
  const feedbacks = scoreEach(pegs, codes, guess);
  const sizes = tally(feedbacks, new Int32Array(feedbackCount(pegs)));
  let end = 0;
  const next = sizes.map((size) => (end += size) - size);
  const sorted = new Int32Array(codes.length);
  for (let at = 0; at < codes.length; at++) sorted[next[feedbacks[at]!]!++] = codes[at]!;

  const parts: PackedCodes[] = [];
  for (let feedback = 0; feedback < sizes.length - 1; feedback++) {
    if (sizes[feedback]! > 0) parts.push(sorted.subarray(next[feedback]! - sizes[feedback]!, next[feedback]));
  }
  return parts;
}

function tally(feedbacks: Uint8Array, sizes: Int32Array): Int32Array {
  for (let at = 0; at < feedbacks.length; at++) sizes[feedbacks[at]!]!++;
  return sizes;
}
