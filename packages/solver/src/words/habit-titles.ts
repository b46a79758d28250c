import type { Rules } from '@codebreaker/engine';
import type { HabitTrend } from '@codebreaker/engine/results/habit-trends';
import { colorNoun } from '@codebreaker/engine/rules';
import { groupDigits, plural } from '@codebreaker/engine/words';
import type { Habit } from '../grading/habits.ts';

export interface HabitWords {
  /** Also the name of its part of the guide. */
  readonly id: Habit;
  /** The habit, as statistics list it. */
  readonly name: string;
  /** What to do instead, as a lesson is headed. */
  readonly title: string;
}

const wordsFor = (color: string): Record<Habit, [name: string, title: string]> => ({
  'missed-certain': ['Missing a code that was certain', 'Work out the last code'],
  'guess-limit': ['Forgetting the guess limit', 'Count the guesses you have left'],
  'repeated-row': ['Playing a row again', 'Ask something new'],
  'ruled-out-colors': [`Playing ${color}s that are out`, `Leave out the ${color}s that are out`],
  'dropped-finds': ['Dropping what you found', 'Build on what you found'],
  'small-change': ['Changing too little', 'Change more at once'],
  'early-shuffle': ['Rearranging too soon', `Find the ${color}s before the order`],
  'few-colors': [`Testing too few ${color}s`, `Test more ${color}s at once`],
  'overlooked-clue': ['Overlooking a clue', 'Check your guess against every row'],
  'one-by-one': ['Trying codes one by one', 'Ask about them all at once'],
  'look-alikes': ['Leaving codes that look alike', 'Tell the last codes apart'],
  'untried-colors': [`Leaving ${color}s untried`, `Bring in a ${color} you have not tried`],
  'same-slots': ['Leaving pegs where they were', 'Move your pegs around'],
  'no-doubles': [`Never repeating a ${color}`, `Play a ${color} twice`],
});

/** Every habit that a review can name, in the words of a board if one is given. */
export function listHabits(rules?: Rules): HabitWords[] {
  return Object.entries(wordsFor(rules ? colorNoun(rules) : 'color')).map(([id, [name, title]]) => ({
    id: id as Habit,
    name,
    title,
  }));
}

export function titleOf(rules: Rules, habit: Habit | 'other'): string {
  return habit === 'other' ? 'There was a sharper guess' : wordsFor(colorNoun(rules))[habit][1];
}

const MAX_SHOWN = 3;

/** The commonest habits, each with a sentence on how it is going. Those of a later release are passed over. */
export function describeHabits(rules: Rules, trends: readonly HabitTrend[]): (HabitWords & { text: string })[] {
  const habits = listHabits(rules);
  return trends
    .flatMap((trend) => habits.filter(({ id }) => id === trend.habit).map((words) => ({ ...words, text: tell(trend) })))
    .slice(0, MAX_SHOWN);
}

function tell({ games, of, lately }: HabitTrend): string {
  const total = `In ${groupDigits(games)} of ${plural(of, 'game')}.`;
  if (!lately) return `${total} Too soon to tell if it is fading.`;
  const { span, recent, earlier, trend } = lately;
  const now = `${recent || 'none'} of your last ${span}`;
  if (trend === 'steady') return `${total} No clear change: ${now}.`;
  if (trend === 'growing') return `${total} Growing: ${now}, up from ${earlier}.`;
  return `${total} Fading: ${now}${earlier > 0 ? `, down from ${earlier}` : ''}.`;
}
