import type { Rules } from '@codebreaker/engine';
import { ifAffordable, OutOfBudget, type Budget } from './budget.ts';
import { estimatorOf } from './estimate.ts';
import { GuessLists, RATING_WORK, weightsOf, type Sum } from './heuristics.ts';
import type { PerfectPlay } from './optimal.ts';
import { spreadOf } from '../codes/partition.ts';
import { outcomesOf, type Position } from '../codes/position.ts';
import type { Packed } from '../kernel/packed.ts';
import { findLeaders, MAX_RATED } from '../kernel/scoring.ts';
import { IMPOSSIBLE } from '../kernel/score-table.ts';

/** How many guesses are compared at the last move before the exact search, where that costs next to nothing. */
const LAST_MOVE_CHOICES = 4;

/** Proving a set is as quick as rating its guesses if about this many good guesses tell its codes apart. */
const PROVABLE_GUESSES = 1.6;
const MAX_PROVABLE = 45;

/**
 * Plays positions out against every code: by the estimate's favorite while many codes are left, and then perfectly.
 * Its totals are those of a real strategy, so never below the least, and seldom far above it. A method throws
 * `OutOfBudget` if it runs out, or if the position is too large.
 */
export class QuickPlay {
  private readonly budget: Budget;
  private readonly perfect: PerfectPlay;
  private readonly measure: Sum;
  private readonly provable: number;
  private readonly lists = new GuessLists(MAX_RATED);

  constructor(rules: Rules, perfect: PerfectPlay, budget: Budget) {
    const { measure, bits } = estimatorOf(rules);
    this.budget = budget;
    this.perfect = perfect;
    this.measure = measure;
    this.provable = Math.min(MAX_PROVABLE, 2 ** (PROVABLE_GUESSES * bits));
  }

  /** Whether the position is small enough to be played perfectly. */
  isProvable({ codes }: Position): boolean {
    return codes.length <= this.provable;
  }

  /**
   * The total after committing to a guess. A result from `limit` up only says that the guess does no better.
   * `onPlayed` hears the size of each outcome that takes long.
   */
  totalAfter(position: Position, guess: Packed, limit = Infinity, onPlayed?: (size: number) => void): number {
    // One table then serves all the positions that follow from this one.
    const search = ifAffordable(() => this.perfect.searchFor(position, 1));
    if (search && this.isLastMove(position, guess))
      return search.totalAfter(position, guess, Math.min(limit, IMPOSSIBLE));
    let total = position.codes.length;
    for (const outcome of outcomesOf(position, guess)) {
      total += this.totalOf(outcome);
      onPlayed?.(outcome.codes.length);
    }
    return total;
  }

  /** The guesses that the estimate likes best, in order. */
  shortlist(position: Position, length: number): Packed[] {
    const { rules, codes } = position;
    const guesses = codes.length <= MAX_RATED && this.lists.of(position);
    if (!guesses) throw new OutOfBudget();
    this.budget.spend(guesses.length * (codes.length + RATING_WORK));
    return findLeaders(rules.pegs, codes, guesses, weightsOf(this.measure, codes.length), length);
  }

  /** The total from a position, with no guess given. */
  totalOf(position: Position): number {
    if (this.isProvable(position)) return this.perfect.leastTotal(position);
    let best = Infinity;
    for (const guess of this.shortlist(position, LAST_MOVE_CHOICES)) {
      if (best < Infinity && !this.isLastMove(position, guess)) continue;
      best = Math.min(best, this.totalAfter(position, guess, best));
    }
    return best;
  }

  /** Whether a guess leaves only positions that are played perfectly, which makes it cheap to play out. */
  private isLastMove(position: Position, guess: Packed): boolean {
    return spreadOf(position.rules.pegs, position.codes, guess).sizes.every((size) => size <= this.provable);
  }
}
