import { randomCode, seededRandom, type Rules } from '@codebreaker/engine';
import { MEASURES, scaleOf, type Sum } from './heuristics.ts';
import { findBest } from '../kernel/scoring.ts';
import { allColors, pack, type Packed } from '../kernel/packed.ts';
import { spreadOf } from '../codes/partition.ts';
import type { Position } from '../codes/position.ts';
import { lowestByColor } from '../codes/symmetry.ts';

const SAMPLE_SIZE = 1024;

// These three are fitted to the proved values of positions on a dozen boards, from 2x10 to 6x6.

/** About how many codes a good guess can tell apart completely. */
const HANDFUL = 7;
/** Later guesses can be suited to the codes left, so they tell a little more than the opening does. */
const LATER_GAIN = 1.11;
/** On boards with few colors the opening tells far more than later guesses can. */
const MAX_BITS = 3.8;

/** A player who must win can keep every game within about this many guesses of the average. */
const SURE_MARGIN = 1.75;

/** Estimates perfect play where it cannot be searched, by pricing each part of a guess by its size alone. */
class Estimator {
  /** Rates a guess by its estimated total. */
  readonly measure: Sum = { weigh: (size) => this.totalOf(size), winWeight: 0 };
  /** How much a good guess tells on this board. */
  readonly bits: number;

  constructor(rules: Rules) {
    this.bits = LATER_GAIN * Math.min(openingBits(rules), MAX_BITS);
  }

  /** The estimated total after committing to a guess. */
  totalAfter({ rules, codes }: Position, guess: Packed): number {
    // In sorted order, guesses with parts of the same sizes get the same sum to the last bit.
    const sizes = spreadOf(rules.pegs, codes, guess).sizes.toSorted((a, b) => a - b);
    return sizes.reduce((total, size) => total + this.totalOf(size), codes.length);
  }

  /** How many codes of a set are found within so many guesses: half at its average, and then all but a few. */
  winsOf(size: number, guesses: number): number {
    if (size <= guesses) return size;
    if (guesses === 1) return 1;
    const spare = guesses + 0.5 - this.totalOf(size) / size;
    return spare > SURE_MARGIN ? size : Math.max(guesses, size / (1 + 2 ** (-spare * this.bits)));
  }

  /** At least 2n − 1, as for any set, and beyond a handful of codes one more guess for each `bits` of doubt. */
  totalOf(size: number): number {
    return 2 * size - 1 + (size * Math.log2(1 + Math.max(size - 3, 0) / HANDFUL)) / this.bits;
  }
}

const estimators = new WeakMap<Rules, Estimator>();

/** The board's estimator, which is worked out once for as long as its rules are held. */
export function estimatorOf(rules: Rules): Estimator {
  if (!estimators.has(rules)) estimators.set(rules, new Estimator(rules));
  return estimators.get(rules)!;
}

/** How much a good guess tells on this board: the entropy of the best opening, over a fixed sample of secrets. */
function openingBits(rules: Rules): number {
  const random = seededRandom(0);
  const secrets = Int32Array.from({ length: SAMPLE_SIZE }, () => pack(rules, randomCode(rules, random)));
  const openings = lowestByColor(rules, { dead: 0, free: allColors(rules) }, SAMPLE_SIZE)!;
  const { rating } = findBest(rules.pegs, secrets, openings, scaleOf(MEASURES.entropy, SAMPLE_SIZE))!;
  return Math.log2(SAMPLE_SIZE) - rating / SAMPLE_SIZE;
}
