import type { Streak } from '@codebreaker/engine/results/stats';
import { say, type Sentence } from '@codebreaker/messages';
import { minutesToNextDay, type CodeState } from '../games/calendar.ts';

export const describeCodeState = (state: CodeState): Sentence =>
  say('results.codeState', { state: state === 'won-late' ? 'wonLate' : state });

/** "December 2026". */
export const nameMonth = (month: string): Sentence => say('results.month', { date: new Date(`${month}-01`) });

/** The two letters that head a day's column. */
export const WEEKDAYS = ([1, 2, 3, 4, 5, 6, 7] as const).map((day) => say('results.weekday', { day }));

export function describeNextDay(now: Date): Sentence {
  const minutes = minutesToNextDay(now);
  return say('results.nextDay', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}

export const describeDailyStreak = (streak: Streak): Sentence => say('results.dailyStreak', { ...streak });
