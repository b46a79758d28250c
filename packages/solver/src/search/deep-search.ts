import type { Rules } from '@codebreaker/engine';
import { countCodes } from '@codebreaker/engine/code';
import type { Budget } from './budget.ts';
import { PerfectPlay } from './optimal.ts';
import { QuickPlay } from './quick-play.ts';
import type { Position } from '../codes/position.ts';
import type { Packed } from '../kernel/packed.ts';

// The estimate only draws up a shortlist. Each guess on it is then played out against every code, quickly, and the one
// that really takes the fewest guesses is chosen. The next move is chosen in the same way, so the work of the moves
// adds up, where a beam's would multiply. A choice depends on its position alone, never on what was searched before.

/** At effort 1, n codes get a shortlist of this over √n. The fewer they are, the less a trial costs and sizes tell. */
const BREADTH = 320;
const MIN_SHORTLIST = 3;

/** The work grows with the square of the board's codes, so a board with more than this gets shorter lists. */
const FULL_BREADTH_CODES = 32_768;

/** Near-perfect play on one board. It throws `OutOfBudget` if it runs out, or if a position is too large. */
export class DeepSearch {
  /** How far the choice in progress has come, from 0 to 1. */
  fractionDone = 0;
  readonly quick: QuickPlay;

  private readonly effort: number;
  private readonly breadth: number;
  private readonly perfect: PerfectPlay;

  constructor(rules: Rules, effort: number, budget: Budget) {
    this.effort = effort;
    this.breadth = BREADTH * Math.min(1, FULL_BREADTH_CODES / countCodes(rules));
    this.perfect = new PerfectPlay(budget);
    this.quick = new QuickPlay(rules, this.perfect, budget);
  }

  choose(position: Position): Packed {
    const size = position.codes.length;
    this.fractionDone = 0;
    const guesses = this.shortlist(position);
    const onPlayed = (played: number) => (this.fractionDone += played / size / guesses.length);
    let best = { guess: guesses[0]!, total: Infinity };
    if (guesses.length === 1) return best.guess;
    for (const guess of guesses) {
      const total = this.quick.totalAfter(position, guess, best.total, onPlayed);
      if (total < best.total) best = { guess, total };
    }
    return best.guess;
  }

  /** The guesses to play out. Of those that do equally well, the first is chosen. */
  shortlist(position: Position): Packed[] {
    if (this.quick.isProvable(position)) return [this.perfect.bestPlan(position)!.guess];
    const length = this.effort * Math.max(MIN_SHORTLIST, this.breadth / Math.sqrt(position.codes.length));
    return this.quick.shortlist(position, Math.round(length));
  }
}
