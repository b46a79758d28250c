import { OutOfBudget, type Budget } from './budget.ts';
import { ExactSearch, UNCAPPED } from './exact-search.ts';
import { MEASURES, scaleOf } from './heuristics.ts';
import { IMPOSSIBLE } from '../kernel/score-table.ts';
import { findBest } from '../kernel/scoring.ts';
import { feedbackCount, type Packed } from '../kernel/packed.ts';
import { deadColors, outcomesOf, type Position } from '../codes/position.ts';
import { lowestByColor } from '../codes/symmetry.ts';

/** A guess, and the number of guesses that play from it takes, summed over the codes left. */
export interface Plan {
  readonly guess: Packed;
  readonly total: number;
}

/** The largest table of scores, at one byte for each secret and guess, and its most guesses. */
const MAX_SCORES = 40_000_000;
const MAX_GUESSES = 4_000_000;

/** Every code left is also a guess in the table, so no larger position is ever searched. */
export const MAX_PROVED_CODES = Math.sqrt(MAX_SCORES);

/** A search of so many codes nearly always reads its table this often, so it is not begun on a smaller budget. */
const leastReads = (size: number) => 3 + size / 8;

/**
 * Perfect play on one board. `within` caps the guesses for any secret, and a total of Infinity says that the cap cannot
 * be met. A method throws `OutOfBudget` if it runs out, or if the position is too large to search.
 */
export class PerfectPlay {
  private readonly budget: Budget;
  /** The latest search, whose table and memo serve the positions that follow from its own. */
  private search: ExactSearch | undefined;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  /** How far the search in progress has come, roughly, from 0 to 1. */
  get fractionDone(): number {
    return this.search?.fractionDone ?? 0;
  }

  leastTotal(position: Position, within = Infinity): number {
    const total =
      quickPlan(position, within)?.total ?? this.searchFor(position).leastTotal(position, Math.min(within, UNCAPPED));
    return total < IMPOSSIBLE ? total : Infinity;
  }

  /** Undefined if the cap cannot be met. */
  bestPlan(position: Position, within = Infinity): Plan | undefined {
    const total = this.leastTotal(position, within);
    if (total === Infinity) return undefined;
    return (
      quickPlan(position, within) ?? {
        guess: this.searchFor(position).guessReaching(position, Math.min(within, UNCAPPED), total),
        total,
      }
    );
  }

  /** The least total after committing to a guess. */
  totalAfter(position: Position, guess: Packed, within = Infinity): number {
    let total = position.codes.length;
    for (const outcome of outcomesOf(position, guess)) {
      if (total < Infinity) total += this.leastTotal(outcome, within - 1);
    }
    return total;
  }

  /** A search that covers the position. */
  searchFor(position: Position, reads = leastReads(position.codes.length)): ExactSearch {
    if (this.search?.covers(position)) return this.search;
    const { rules, codes } = position;
    const scores = Math.min(MAX_SCORES, this.budget.left / reads);
    const limit = Math.min(MAX_GUESSES, Math.floor(scores / codes.length));
    // Free colors are not merged here, because they stop being alike as the search plays them.
    const guesses = codes.length <= limit && lowestByColor(rules, { dead: deadColors(rules, codes), free: 0 }, limit);
    if (!guesses) throw new OutOfBudget();
    return (this.search = new ExactSearch(position, guesses, this.budget, this.search));
  }
}

/**
 * Settles a position from its own codes, with no table, if one of them tells the others apart (2n − 1) or all but one
 * pair (2n). A guess that cannot win costs at least 2n, and loses a tie. This holds on a board of any size.
 */
function quickPlan({ rules, codes }: Position, within: number): Plan | undefined {
  const size = codes.length;
  if (within < Math.min(size, 2)) return { guess: codes[0]!, total: IMPOSSIBLE };
  if (size <= 2) return { guess: codes[0]!, total: 2 * size - 1 };
  if (size > feedbackCount(rules.pegs)) return undefined;
  const { guess, rating } = findBest(rules.pegs, codes, codes, scaleOf(MEASURES['most-parts'], size))!;
  if (-rating === size) return { guess, total: 2 * size - 1 };
  return -rating === size - 1 && within > 2 ? { guess, total: 2 * size } : undefined;
}
