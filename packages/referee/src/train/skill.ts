import type { Rules } from '@codebreaker/engine';
import { sum } from '@codebreaker/engine/lists';

/** How many guesses a player needs on one board, luck aside. */
export interface Skill {
  readonly rules: Rules;
  /** The average of perfect play, and that plus the player's recent cost. */
  readonly par: number;
  readonly guesses: number;
  /** How far off `guesses` may be. It is further only about one time in twenty. */
  readonly margin: number;
  /** How many games it rests on. */
  readonly games: number;
  /** Left out until there are enough games to compare. `before` is the figure of the games before a clear change. */
  readonly trend?: { readonly is: 'better' | 'worse'; readonly before: number } | { readonly is: 'steady' };
  /** The figure as it stood after each of the latest games, oldest first. */
  readonly history: readonly number[];
}

/** How far off the number is, on a board that has none yet. */
export interface Wait {
  readonly rules: Rules;
  readonly games: number;
  /** Whether games have been left out for their hints. */
  readonly isForHints: boolean;
}

export const LEAST_GAMES = 3;
/** The figure rests on so many games, and a change is looked for in twice as many. */
const RECENT_GAMES = 20;
export const GAMES_READ = 2 * RECENT_GAMES;

/** Each side of a change has this many games, or half of all if there are too few for that, but never under the least. */
const SIDE = { usual: 10, least: 5 };
/** A change is clear if it is this many guesses, and so many standard errors that chance seldom gives it at any of twenty points. */
const CLEAR = { guesses: 0.2, errors: 3 };
/** A few games can be alike by chance, so the margin never claims more than this. */
const LEAST_MARGIN = 0.05;

const mean = (costs: readonly number[]) => sum(costs) / costs.length;

/** The variance of the mean. */
function doubtOf(costs: readonly number[]): number {
  const middle = mean(costs);
  return sum(costs.map((cost) => (cost - middle) ** 2)) / (costs.length - 1) / costs.length;
}

/** The clearest point at which the costs changed, by Welch's test on their logarithms, which one bad game sways less. */
function findChange(costs: readonly number[]): number | undefined {
  const side = Math.max(SIDE.least, Math.min(SIDE.usual, Math.floor(costs.length / 2)));
  const logs = costs.map((cost) => Math.log(Math.max(0, cost) + CLEAR.guesses));
  let clearest: { at?: number; errors: number } = { errors: CLEAR.errors };
  for (let at = side; at <= costs.length - side; at++) {
    const before = logs.slice(0, at);
    const after = logs.slice(at);
    const gap = Math.abs(mean(costs.slice(0, at)) - mean(costs.slice(at)));
    const errors = Math.abs(mean(before) - mean(after)) / Math.sqrt(doubtOf(before) + doubtOf(after));
    if (gap > CLEAR.guesses && errors > clearest.errors) clearest = { at, errors };
  }
  return clearest.at;
}

/** Games from before a clear change say nothing of how the player plays now. */
const recentOf = (costs: readonly number[]) => costs.slice(findChange(costs)).slice(-RECENT_GAMES);

/** Takes the cost of each of the latest games, oldest first, of which there must be enough. */
export function skillOf(rules: Rules, par: number, costs: readonly number[]): Skill {
  const figureOf = (some: readonly number[]) => par + Math.max(0, mean(some));
  const recent = recentOf(costs);
  const change = findChange(costs);
  const guesses = figureOf(recent);
  const before = figureOf(costs.slice(0, change));
  const trend = change ? ({ is: guesses < before ? 'better' : 'worse', before } as const) : ({ is: 'steady' } as const);
  // This is close to Student's t for 95%, from three games up.
  const errors = 1.9 + 4.8 / (recent.length - 1);
  return {
    rules,
    par,
    guesses,
    margin: Math.max(LEAST_MARGIN, errors * Math.sqrt(doubtOf(recent))),
    games: recent.length,
    trend: costs.length >= 2 * SIDE.least ? trend : undefined,
    history: costs.slice(LEAST_GAMES - 1).map((_, at) => figureOf(recentOf(costs.slice(0, LEAST_GAMES + at)))),
  };
}
