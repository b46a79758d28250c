import { kindOf } from '../game-kind.ts';
import type { Game } from '../game.ts';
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
  const histogram: number[] = [];
  const losses: number[] = [];
  let replays = 0;
  let won = 0;
  let guesses = 0;
  let current = 0;
  let best = 0;
  for (const { game, loss } of history) {
    if (!kindOf(game).statistics) {
      replays++;
      continue;
    }
    if (loss !== undefined && showsSkill(game)) losses.push(loss);
    current = game.status === 'won' ? current + 1 : 0;
    if (game.status !== 'won') continue;
    best = Math.max(best, current);
    won++;
    guesses += game.clues.length;
    while (histogram.length < game.clues.length) histogram.push(0);
    histogram[game.clues.length - 1]!++;
  }
  const meanGuesses = won > 0 ? guesses / won : null;
  return { played: history.length, replays, won, meanGuesses, histogram, winStreak: { current, best }, losses };
}

/** A hint flatters a game's cost, and so does stopping early. */
export function showsSkill(game: Game): boolean {
  return kindOf(game).statistics && !game.hinted && game.status !== 'given-up';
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

/** Picks out the games of a board or, without one, all. */
export function isOn(rules: Rules | undefined): (past: PastGame) => boolean {
  return ({ game }) => !rules || game.rules.key === rules.key;
}
