import { countEach } from '../lists.ts';
import { showsSkill, type PastGame } from './stats.ts';

export interface HabitTrend {
  readonly habit: string;
  /** In how many games it showed, and how many were looked at. */
  readonly games: number;
  readonly of: number;
  /** The last `span` games beside the `span` before them, once there are enough to compare. */
  readonly lately?: {
    readonly span: number;
    readonly recent: number;
    readonly earlier: number;
    readonly trend: 'fading' | 'steady' | 'growing';
  };
}

const SPAN = { min: 3, max: 10 };

/** A difference of one game is chance. */
const CLEAR_CHANGE = 2;

/** The habits of a history, oldest game first, with the commonest habit first. */
export function habitTrends(history: readonly PastGame[]): HabitTrend[] {
  const games = history.flatMap(({ game, habits }) => (habits && showsSkill(game) ? [habits] : []));
  const counts = countEach(games.flatMap((habits) => [...new Set(habits)]));

  const span = Math.min(SPAN.max, Math.floor(games.length / 2));
  function latelyOf(habit: string, count: number): HabitTrend['lately'] {
    const countIn = (run: typeof games) => run.filter((habits) => habits.includes(habit)).length;
    const earlier = countIn(games.slice(-2 * span, -span));
    const recent = countIn(games.slice(-span));
    const isFading = earlier - recent >= CLEAR_CHANGE || (recent === 0 && count >= CLEAR_CHANGE);
    const isGrowing = recent - earlier >= CLEAR_CHANGE;
    return { span, recent, earlier, trend: isFading ? 'fading' : isGrowing ? 'growing' : 'steady' };
  }
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .map(([habit, count]) => ({
      habit,
      games: count,
      of: games.length,
      ...(span >= SPAN.min && { lately: latelyOf(habit, count) }),
    }));
}
