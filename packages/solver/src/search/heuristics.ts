import { countCodes } from '@codebreaker/engine/code';
import type { Budget } from './budget.ts';
import { findBest, keepHopeful, MAX_RATED, runAt, type Rated, type Scale, type Weights } from '../kernel/scoring.ts';
import { placeOf, type Packed, type PackedCodes } from '../kernel/packed.ts';
import { deadColors, type Position } from '../codes/position.ts';
import { colorClasses, lowestByColor, Symmetry } from '../codes/symmetry.ts';

/** What a heuristic keeps low: the size of the largest part, or the sum of a weight over the parts. */
export type Measure = 'largest' | Sum;

export interface Sum {
  readonly weigh: (size: number) => number;
  readonly winWeight: number;
}

const sumOf = (weigh: (size: number) => number): Measure => ({ weigh, winWeight: weigh(1) });

export const MEASURES = {
  knuth: 'largest',
  'expected-size': sumOf((size) => size * size),
  'most-parts': sumOf(() => -1),
  entropy: sumOf((size) => size * Math.log2(size)),
} satisfies Record<string, Measure>;

export interface BestRated {
  readonly guess: Packed;
  /** The best of the guesses that could be the secret. */
  readonly member: Packed;
}

/** The work of rating a guess, beyond scoring it. */
export const RATING_WORK = 50;

/** With fewer codes, rating a guess is quicker than finding out whether a shuffle of slots makes it needless. */
const MIN_CODES_FOR_SHUFFLES = 150;

const FEW_CODES = 12;

/** Guesses are rated in runs of this many, between which the search can report progress or stop. */
const RUN = 4096;

/** The cache is emptied when it holds this many guesses, at four bytes each. */
const MAX_CACHED = 8_000_000;

/** A measure for the kernel, over `count` secrets that each stand for `share` codes. */
export function scaleOf(measure: Measure, count: number, share = 1): Scale {
  return measure === 'largest' ? measure : weightsOf(measure, count, share);
}

export function weightsOf(measure: Sum, count: number, share = 1): Weights {
  const weights = new Float64Array(count + 1);
  for (let size = 1; size <= count; size++) weights[size] = measure.weigh(size * share);
  return { weights, winWeight: measure.winWeight };
}

/** Lists the guesses worth rating. One instance serves one board, whose positions share a few lists between them. */
export class GuessLists {
  private readonly byClasses = new Map<number, PackedCodes | undefined>();
  private cached = 0;
  private readonly limit: number;

  constructor(limit: number) {
    this.limit = limit;
  }

  /** In board order, a list with the lowest guess of every class; undefined if that takes more than the limit. */
  of({ rules, codes, played }: Position): PackedCodes | undefined {
    const classes = colorClasses(rules, played, deadColors(rules, codes));
    const key = (classes.dead << 16) | classes.free;
    if (!this.byClasses.has(key)) {
      if (this.cached > MAX_CACHED) {
        this.byClasses.clear();
        this.cached = 0;
      }
      const list = lowestByColor(rules, classes, this.limit)?.slice();
      this.cached += list?.length ?? 0;
      this.byClasses.set(key, list);
    }
    const guesses = this.byClasses.get(key);
    if (!guesses || codes.length < MIN_CODES_FOR_SHUFFLES) return guesses;
    return new Symmetry(rules, played, classes.dead).keepLowest(guesses);
  }
}

/**
 * Rates every guess of the list against every code, of which there may be up to `MAX_RATED`. Those that could be the
 * secret go first and a later guess must do strictly better, which settles ties.
 */
export function rateAll(position: Position, guesses: PackedCodes, measure: Measure, budget: Budget): BestRated {
  const { rules, codes } = position;
  const scale = scaleOf(measure, codes.length);
  // No guess that cannot win does better than to tell all the codes apart.
  const ideal = measure === 'largest' ? 1 : codes.length * measure.weigh(1);

  function improve(best: Rated, list: PackedCodes, enough: number): Rated {
    for (let first = 0; first < list.length && best.rating > enough; first += RUN) {
      const run = runAt(list, first, RUN);
      budget.spend(run.length * (codes.length + RATING_WORK));
      best = findBest(rules.pegs, codes, run, scale, best.rating) ?? best;
    }
    return best;
  }

  // Rating all the codes repeats some work, but while they are few it is quicker than picking them out of the list.
  const members = codes.length < guesses.length / 8 ? codes : membersAmong(guesses, codes);
  const member = improve({ guess: codes[0]!, rating: Infinity }, members, -Infinity);
  // The sieve rates each choice of pegs on the board, which a short list would not repay. A few codes are soon told apart.
  const isSieved =
    measure === 'largest' && rules.repeats && codes.length > FEW_CODES && guesses.length > countCodes(rules) / 10;
  const rivals = isSieved && member.rating > ideal ? keepHopeful(rules, codes, guesses, member.rating) : guesses;
  return { guess: improve(member, rivals, ideal).guess, member: member.guess };
}

/** Whether `rateAll` can take this position, and stays within so much work. */
export function canRateAll({ codes }: Position, guesses: PackedCodes, work: number): boolean {
  const members = Math.min(codes.length, guesses.length);
  return codes.length <= MAX_RATED && (members + guesses.length) * (codes.length + RATING_WORK) <= work;
}

/** The guesses that could be the secret. */
export function membersAmong(guesses: PackedCodes, codes: PackedCodes): PackedCodes {
  return guesses.filter((guess) => placeOf(codes, guess) >= 0);
}
