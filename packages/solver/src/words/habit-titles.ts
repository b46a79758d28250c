import type { HabitTrend } from '@codebreaker/engine/results/habit-trends';
import { say, sentences, type Sentence } from '@codebreaker/messages';
import type { Habit } from '../grading/habits.ts';

export const HABIT_IDS = [
  'missed-certain',
  'guess-limit',
  'repeated-row',
  'ruled-out-colors',
  'dropped-finds',
  'small-change',
  'early-shuffle',
  'few-colors',
  'overlooked-clue',
  'one-by-one',
  'look-alikes',
  'untried-colors',
  'same-slots',
  'no-doubles',
] as const satisfies Habit[];

/** A game that a later release reviewed may have others. */
const isHabit = (name: string): name is Habit => HABIT_IDS.some((id) => id === name);

/** What to do instead, as a lesson is headed and as statistics list the habit. */
export const titleOf = (habit: Habit | 'other'): Sentence => say(`review.${habit}.title`);

const MAX_SHOWN = 3;

/** The commonest habits, each with a sentence on how it is going. */
export function describeHabits(trends: readonly HabitTrend[]): { id: Habit; title: Sentence; text: Sentence }[] {
  return trends
    .flatMap((trend) =>
      isHabit(trend.habit) ? { id: trend.habit, title: titleOf(trend.habit), text: tell(trend) } : [],
    )
    .slice(0, MAX_SHOWN);
}

function tell({ games, of, lately }: HabitTrend): Sentence {
  return sentences(say('results.habit.games', { games, of }), lately && say('results.habit.trend', { ...lately }));
}
