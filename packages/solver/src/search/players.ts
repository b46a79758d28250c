import type { Rules } from '@codebreaker/engine';
import { askInWalk, type Bot } from './bot.ts';
import type { Budget } from './budget.ts';
import { DeepSearch } from './deep-search.ts';
import { GuessLists, MEASURES, rateAll } from './heuristics.ts';
import { PerfectPlay } from './optimal.ts';
import { MAX_RATED } from '../kernel/scoring.ts';
import type { Packed } from '../kernel/packed.ts';
import type { Position } from '../codes/position.ts';
import type { Tuning, Strategy } from './strategy.ts';

/** A strategy at work on one board, through all its games. */
export interface Player {
  /** Undefined if the cap on guesses cannot be met. */
  choose(position: Position): Packed | undefined;
  /** For a player that thinks for long. */
  readonly search?: PerfectPlay | DeepSearch;
}

/** Roughly, the share of all the work from a position on that goes into choosing its guess by a search. */
export function searchShare(strategy: Strategy | Bot, size: number): number {
  // The first search leaves the answers to the later ones in its memo.
  if (strategy === 'optimal') return 0.98;
  if (strategy === 'deep') return size > 1500 ? 0.25 : 0.8;
  return 0;
}

export function playerFor(rules: Rules, strategy: Strategy | Bot, { within, effort }: Tuning, budget: Budget): Player {
  if (typeof strategy === 'function') return { choose: (position) => askInWalk(strategy, position) };
  if (strategy === 'simple') return { choose: ({ codes }) => codes[0] };
  if (strategy === 'optimal') {
    const search = new PerfectPlay(budget);
    return { choose: (position) => search.bestPlan(position, within - position.played.length)?.guess, search };
  }
  if (strategy === 'deep') {
    const search = new DeepSearch(rules, effort, budget);
    return { choose: (position) => search.choose(position), search };
  }
  const lists = new GuessLists(MAX_RATED);
  return { choose: (position) => rateAll(position, lists.of(position)!, MEASURES[strategy], budget).guess };
}
