import { dayNumber } from './calendar.ts';
import { isReplay, type Game } from './game.ts';

export interface PastGame {
  readonly game: Game;
  /** ISO 8601, in UTC. */
  readonly finishedAt: string;
  /** The total loss in the game's review, if it has had one. */
  readonly loss?: number;
}

export interface Streak {
  readonly current: number;
  readonly best: number;
}

export interface Stats {
  readonly played: number;
  readonly won: number;
  /** Over the games that were won. */
  readonly meanGuesses: number | null;
  /** `histogram[i]` is the number of games won in `i + 1` guesses. */
  readonly histogram: readonly number[];
  readonly winStreak: Streak;
  /** The loss of each reviewed game, oldest first. */
  readonly losses: readonly number[];
}

/** Takes games oldest first. */
export function statsOf(history: readonly PastGame[]): Stats {
  const histogram: number[] = [];
  const losses: number[] = [];
  let [won, guesses, current, best] = [0, 0, 0, 0];
  for (const { game, loss } of history) {
    if (loss !== undefined) losses.push(loss);
    // The player knows a replay's code, so it neither extends a streak nor ends one.
    if (!isReplay(game)) current = game.status === 'won' ? current + 1 : 0;
    if (game.status !== 'won') continue;
    best = Math.max(best, current);
    won++;
    guesses += game.clues.length;
    while (histogram.length < game.clues.length) histogram.push(0);
    histogram[game.clues.length - 1]!++;
  }
  const meanGuesses = won > 0 ? guesses / won : null;
  return { played: history.length, won, meanGuesses, histogram, winStreak: { current, best }, losses };
}

/** The games of each board by its key, the most played board first. */
export function groupByBoard(history: readonly PastGame[]): Map<string, PastGame[]> {
  const boards = new Map<string, PastGame[]>();
  for (const past of history) {
    const games = boards.get(past.game.rules.key);
    if (games) games.push(past);
    else boards.set(past.game.rules.key, [past]);
  }
  return new Map([...boards].sort(([, a], [, b]) => b.length - a.length));
}

/** The attempt that counts for each date. Imports can bring several first attempts; the earliest of them stands. */
export function firstAttempts(history: readonly PastGame[]): Map<string, PastGame> {
  const attempts = new Map<string, PastGame>();
  for (const past of history) {
    const { game } = past;
    if (game.origin !== 'daily' || !game.daily) continue;
    const other = attempts.get(game.daily);
    if (!other || game.startedAt < other.game.startedAt) attempts.set(game.daily, past);
  }
  return attempts;
}

/** Why this daily game cannot extend the streak however it ends, if there is a reason. */
export function streakBar({ origin, daily, startedOn }: Game): string | undefined {
  if (origin === 'daily-replay') return 'You have played this code before, and only the first attempt counts.';
  if (!daily || daily === startedOn) return undefined;
  return daily < startedOn
    ? 'This date is past, so it does not count toward your streak.'
    : `It is not ${daily} here yet. Playing now uses up that day's attempt without counting toward your streak.`;
}

/** Runs of dates whose first attempt was begun on that date and won. A run lives on while today's is still open. */
export function dailyStreak(history: readonly PastGame[], today: string): Streak {
  const attempts = firstAttempts(history);
  const days = [...attempts]
    .filter(([, { game }]) => game.status === 'won' && !streakBar(game))
    .map(([date]) => dayNumber(date))
    .sort((a, b) => a - b);
  let [run, best, last] = [0, 0, -Infinity];
  for (const day of days) {
    run = day === last + 1 ? run + 1 : 1;
    best = Math.max(best, run);
    last = day;
  }
  const isAlive = last >= dayNumber(today) - (attempts.has(today) ? 0 : 1);
  return { current: isAlive ? run : 0, best };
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
    return { from: edge(point) + 1, to: edge(point + 1), meanLoss: run.reduce((a, b) => a + b) / run.length };
  });
}
