import { kindOf } from '../game-kind.ts';
import type { Game } from '../game.ts';
import { groupBy, sum } from '../lists.ts';
import type { Rules } from '../rules.ts';

export interface PastGame {
  readonly game: Game;
  /** ISO 8601, in UTC. */
  readonly finishedAt: string;
  /** The total loss in the game's review, if it has had one. */
  readonly loss?: number;
  /** The loss of each of its rows. Reviews by earlier releases left this out. */
  readonly rowLosses?: readonly number[];
  /** The habits that the review named, each once. Reviews by the first release named none, and left this out. */
  readonly habits?: readonly string[];
}

export interface Streak {
  readonly current: number;
  readonly best: number;
}

export interface Stats {
  readonly played: number;
  /** How many of those were replays, which are in no other figure. */
  readonly replays: number;
  readonly won: number;
  /** Over the games that were won. */
  readonly meanGuesses: number | null;
  /** `histogram[i]` is the number of games won in `i + 1` guesses. */
  readonly histogram: readonly number[];
  readonly winStreak: Streak;
  /** The loss of each reviewed game that shows the player's skill, oldest first. */
  readonly losses: readonly number[];
}

/** Takes games oldest first. */
export function statsOf(history: readonly PastGame[]): Stats {
  const counted = history.filter(({ game }) => kindOf(game).statistics);
  const wins = counted.flatMap(({ game }) => (game.status === 'won' ? game.clues.length : []));
  const histogram = Array<number>(wins.reduce((most, guesses) => Math.max(most, guesses), 0)).fill(0);
  for (const guesses of wins) histogram[guesses - 1]!++;
  let current = 0;
  let best = 0;
  for (const { game } of counted) {
    current = game.status === 'won' ? current + 1 : 0;
    best = Math.max(best, current);
  }
  return {
    played: history.length,
    replays: history.length - counted.length,
    won: wins.length,
    meanGuesses: wins.length > 0 ? sum(wins) / wins.length : null,
    histogram,
    winStreak: { current, best },
    losses: counted.flatMap(({ game, loss }) => (loss !== undefined && showsSkill(game) ? loss : [])),
  };
}

/** A hint flatters a game's cost, and so does stopping early. */
export function showsSkill(game: Game): boolean {
  return kindOf(game).statistics && !game.hinted && game.status !== 'given-up';
}

/** The games of each board by its key, the most played board first. */
export function groupByBoard(history: readonly PastGame[]): Map<string, PastGame[]> {
  const boards = groupBy(history, ({ game }) => game.rules.key);
  return new Map([...boards].sort(([, a], [, b]) => b.length - a.length));
}

/** A histogram's bars. Past a dozen the empty ones are left out, so that one marathon does not bring hundreds. */
export function histogramRows(histogram: readonly number[]): { guesses: number; count: number }[] {
  return histogram.flatMap((count, index) => (count > 0 || index < 12 ? [{ guesses: index + 1, count }] : []));
}

export interface TrendPoint {
  /** The first and last of the reviewed games in this point, counted from 1. */
  readonly from: number;
  readonly to: number;
  readonly meanLoss: number;
}

/** Cuts losses into at most `points` runs of nearly equal length, so that any history fits a chart. */
export function lossTrend(losses: readonly number[], points: number): TrendPoint[] {
  const length = Math.min(points, losses.length);
  const edge = (point: number) => Math.round((point * losses.length) / length);
  return Array.from({ length }, (_, point) => {
    const run = losses.slice(edge(point), edge(point + 1));
    return { from: edge(point) + 1, to: edge(point + 1), meanLoss: sum(run) / run.length };
  });
}

/** Picks out the games of a board or, without one, all. */
export function isOn(rules: Rules | undefined): (past: PastGame) => boolean {
  return ({ game }) => !rules || game.rules.key === rules.key;
}
