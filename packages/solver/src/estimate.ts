import { randomCode, seededRandom, type Rules } from '@codebreaker/engine';
import { MEASURES, scaleOf, type Measure } from './heuristics.ts';
import { findBest } from './kernel/scoring.ts';
import { allColors, pack, type Packed } from './packed.ts';
import { spreadOf } from './partition.ts';
import type { Position } from './position.ts';
import { lowestByColor } from './symmetry.ts';

const SAMPLE_SIZE = 1024;

/** Estimates perfect play where it cannot be searched, by pricing each part of a guess by its size alone. */
export class Estimator {
  /** Rates a guess by its estimated total. */
  readonly measure: Measure = { weigh: (size) => this.totalOf(size), winWeight: 0 };
  private readonly bits: number;

  constructor(rules: Rules) {
    this.bits = bitsPerGuess(rules);
  }

  /** The estimated total after committing to a guess. */
  totalAfter({ rules, codes }: Position, guess: Packed): number {
    return spreadOf(rules.pegs, codes, guess).sizes.reduce((total, size) => total + this.totalOf(size), codes.length);
  }

  private totalOf(size: number): number {
    if (size <= 2) return 2 * size - 1;
    return 2 * size - 1 + (size * Math.log2(1 + (size - 2) / 2 ** (1.15 * this.bits))) / this.bits;
  }
}

/** How much a good guess tells on this board: the entropy of the best opening, over a fixed sample of secrets. */
export function bitsPerGuess(rules: Rules): number {
  const random = seededRandom(0);
  const secrets = Int32Array.from({ length: SAMPLE_SIZE }, () => pack(rules, randomCode(rules, random)));
  const openings = lowestByColor(rules, { dead: 0, free: allColors(rules) }, SAMPLE_SIZE)!;
  const { rating } = findBest(rules.pegs, secrets, openings, scaleOf(MEASURES.entropy, SAMPLE_SIZE))!;
  return Math.log2(SAMPLE_SIZE) - rating / SAMPLE_SIZE;
}
