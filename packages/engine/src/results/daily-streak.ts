import { dayNumber } from '../calendar.ts';
import { kindOf } from '../game-kind.ts';
import type { Game } from '../game.ts';
import type { PastGame, Streak } from './stats.ts';

/** The attempt that counts for each date. Imports can bring several; the one that first showed the code stands. */
export function firstAttempts(history: readonly PastGame[]): Map<string, PastGame> {
  const attempts = new Map<string, PastGame>();
  for (const past of history) {
    const { game } = past;
    if (!kindOf(game).streak || !game.daily) continue;
    const other = attempts.get(game.daily);
    if (!other || past.finishedAt < other.finishedAt) attempts.set(game.daily, past);
  }
  return attempts;
}

/** Why this daily game cannot extend the streak however it ends, if there is a reason. */
export function whyNoStreak(game: Game): 'replay' | 'late' | 'early' | undefined {
  const { daily, startedOn } = game;
  if (!daily) return undefined;
  if (!kindOf(game).streak) return 'replay';
  return daily < startedOn ? 'late' : daily > startedOn ? 'early' : undefined;
}

/** Runs of dates whose first attempt was begun on that date and won. A run lives on while today's is still open. */
export function dailyStreak(history: readonly PastGame[], today: string): Streak {
  const attempts = firstAttempts(history);
  const days = [...attempts]
    .filter(([, { game }]) => game.status === 'won' && !whyNoStreak(game))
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
