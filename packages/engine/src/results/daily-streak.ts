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
export function whyNoStreak(game: Game): 'replay' | 'late' | undefined {
  const { daily, startedOn } = game;
  if (!daily) return undefined;
  if (!kindOf(game).streak) return 'replay';
  return daily < startedOn ? 'late' : undefined;
}

/**
 * Runs of dates whose first attempt was begun by that date and won. A date that can still be won that way neither extends
 * the current run nor ends it: today, a later one, or that of a game in `begun`.
 */
export function dailyStreak(history: readonly PastGame[], today: string, begun: readonly Game[] = []): Streak {
  const daysOf = (games: readonly Game[]) =>
    new Set(games.flatMap((game) => (game.daily && !whyNoStreak(game) ? dayNumber(game.daily) : [])));
  const attempts = [...firstAttempts(history).values()].map(({ game }) => game);
  const tried = daysOf(attempts);
  const won = daysOf(attempts.filter(({ status }) => status === 'won'));
  const waiting = daysOf(begun);
  const isOpen = (day: number) => !tried.has(day) && (day >= dayNumber(today) || waiting.has(day));

  let current = 0;
  for (let day = Math.max(dayNumber(today), ...won); won.has(day) || isOpen(day); day--)
    current += Number(won.has(day));
  let best = current;
  let run = 0;
  for (const day of [...won].sort((a, b) => a - b)) {
    run = won.has(day - 1) ? run + 1 : 1;
    best = Math.max(best, run);
  }
  return { current, best };
}
