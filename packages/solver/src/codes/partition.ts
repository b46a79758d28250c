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
  const packed = pack(rules, guess);
  const sizes = noParts(rules.pegs);
  for (const run of candidateRuns(rules, clues)) tally(scoreEach(rules.pegs, run, packed), sizes);
  return partsWith(sizes);
}

/** The same, for candidates that are already listed. */
export function partsOf({ rules, codes }: { rules: Rules; codes: PackedCodes }, guess: Code): Part[] {
  return partsWith(sizesOf(rules.pegs, codes, pack(rules, guess)));
}

function partsWith(sizes: readonly number[]): Part[] {
  return sizes
    .map((size, feedback) => ({ ...unpackFeedback(feedback), size }))
    .filter(({ size }) => size > 0)
    .sort((a, b) => a.correct - b.correct || a.misplaced - b.misplaced);
}

/** A pass over a longer list is worth remembering: a guess is valued, judged and drawn from the same sizes. */
const LONG_LIST = 10_000;
const tallies = new WeakMap<PackedCodes, Map<Packed, readonly number[]>>();

/** The size of each part, by packed feedback. */
function sizesOf(pegs: number, codes: PackedCodes, guess: Packed): readonly number[] {
  if (codes.length > LONG_LIST && !tallies.has(codes)) tallies.set(codes, new Map());
  const known = tallies.get(codes);
  const sizes = known?.get(guess) ?? tally(scoreEach(pegs, codes, guess), noParts(pegs));
  known?.set(guess, sizes);
  return sizes;
}

/** What a guess would do to a list of codes: whether it can win, and the sizes of its other parts. */
export function spreadOf(pegs: number, codes: PackedCodes, guess: Packed): { canWin: boolean; sizes: number[] } {
  const sizes = sizesOf(pegs, codes, guess);
  return { canWin: sizes.at(-1) === 1, sizes: sizes.slice(0, -1).filter((size) => size > 0) };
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
