import { estimatorOf } from './estimate.ts';
import { weightsOf } from './heuristics.ts';
import { sample } from './sampling.ts';
import { outcomesOf, type Position } from '../codes/position.ts';
import type { Packed } from '../kernel/packed.ts';
import { findBest } from '../kernel/scoring.ts';

/** Each later guess is the best of this many codes that fit, until a part is small enough to price by its size. */
const TRIED = 64;
const PRICED = 20;

/** Perfect play takes about this many guesses fewer for each code, as measured on ten boards. */
const HASTE = 0.06;

/** A larger set takes more hasty guesses, so each doubling past this many codes adds so much. */
const LARGE_SET = 5000;
const HASTE_PER_DOUBLING = 0.012;

/** With fewer codes there is too little play left for `HASTE` to hold. */
export const MIN_LOOK_AHEAD_CODES = 100;

/** The work of looking ahead, for each code. */
export const LOOK_AHEAD_WORK = 5 * TRIED;

/**
 * The estimated total after committing to a guess, from hasty play that follows it. Parts of one size differ in how
 * well they can be split, which this sees and sizes alone do not.
 */
export function lookAhead(start: Position, first: Packed): number {
  const estimator = estimatorOf(start.rules);

  function totalAfter(position: Position, guess: Packed): number {
    return outcomesOf(position, guess).reduce((total, outcome) => total + totalOf(outcome), position.codes.length);
  }

  function totalOf(position: Position): number {
    const { rules, codes } = position;
    if (codes.length <= PRICED) return estimator.totalOf(codes.length);
    const { guess } = findBest(rules.pegs, codes, sample(codes, TRIED), weightsOf(estimator.measure, codes.length))!;
    return totalAfter(position, guess);
  }

  const size = start.codes.length;
  const haste = HASTE + HASTE_PER_DOUBLING * Math.max(0, Math.log2(size / LARGE_SET));
  return totalAfter(start, first) - haste * size;
}
