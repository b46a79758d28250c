import type { Game } from '@codebreaker/engine';
import { localDate } from '@codebreaker/engine/calendar';
import { dailyStreak, firstAttempts, whyNoStreak } from '@codebreaker/engine/results/daily-streak';
import type { Streak } from '@codebreaker/engine/results/stats';
import type { Services } from '../services.ts';
import { begunGames, endingsIn } from './opening.ts';

/** How far a date's code has got. `won-late` is a first attempt that was won, but begun after the day. */
export type CodeState = 'to-come' | 'open' | 'begun' | 'won' | 'won-late' | 'missed';

export interface Day {
  readonly date: string;
  readonly code: CodeState;
  readonly puzzleSolved?: true;
}

export interface Calendar {
  readonly today: string;
  readonly streak: Streak;
  /** As YYYY-MM. */
  readonly month: string;
  /** Monday to Sunday, with the days of the months on either side that fill the first week and the last. */
  readonly weeks: readonly (readonly Day[])[];
}

/** The player's daily codes in one month, which is this one unless another is given. `solved` has the dates of solved puzzles. */
export function readCalendar(services: Services, solved: ReadonlySet<string>, month?: string): Calendar {
  const today = localDate(services.platform.now());
  const endings = endingsIn(services, { log: 'daily' });
  const attempts = firstAttempts(endings);
  const begun = begunGames(services);

  function stateOn(date: string): CodeState {
    const attempt = attempts.get(date);
    if (attempt) return outcomeOf(attempt.game);
    return begun.some(({ daily }) => daily === date) ? 'begun' : date > today ? 'to-come' : 'open';
  }

  month ??= today.slice(0, 7);
  const dayOf = (date: string): Day => ({ date, code: stateOn(date), puzzleSolved: solved.has(date) || undefined });
  const weeks = weeksOf(month).map((week) => week.map(dayOf));
  return { today, streak: dailyStreak(endings, today, begun), month, weeks };
}

function outcomeOf(game: Game): CodeState {
  return game.status !== 'won' ? 'missed' : whyNoStreak(game) ? 'won-late' : 'won';
}

function weeksOf(month: string): string[][] {
  const first = new Date(`${month}-01`);
  const dateAt = (offset: number) => new Date(first.getTime() + offset * 86_400_000).toISOString().slice(0, 10);
  const weeks = [];
  for (let monday = -((first.getUTCDay() + 6) % 7); monday <= 0 || dateAt(monday).startsWith(month); monday += 7) {
    weeks.push(Array.from({ length: 7 }, (_, day) => dateAt(monday + day)));
  }
  return weeks;
}

/** The month so many after this one. */
export function shiftMonth(month: string, by: number): string {
  const first = new Date(`${month}-01`);
  first.setUTCMonth(first.getUTCMonth() + by);
  return first.toISOString().slice(0, 7);
}

/** Until the player's own midnight, which a change of the clocks can bring nearer or put off. */
export function minutesToNextDay(now: Date): number {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((midnight.getTime() - now.getTime()) / 60_000);
}
