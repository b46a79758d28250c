import type { Code } from '@codebreaker/engine';
import type { ChoosingLesson, Remark } from '@codebreaker/solver/coach/course/lesson';
import { listHabits } from '@codebreaker/solver/words/habit-titles';
import { phrase } from '@codebreaker/solver/words/phrase';
import type { Progress } from '../train/progress.ts';
import type { Task } from '../train/next.ts';

export const TIME_TO_STOP = 'You have trained for ten minutes or more. This is a good place to stop.';

export const COURSE_TITLES = { choosing: 'Choosing a guess', reading: 'Reading the rows' };

export const WORTH_LEGEND =
  'Each figure is how many guesses a classic code takes, on average, if you follow that lesson and those above it.';

/** What Next leads to, and why in a line. */
export function describeTask(task: Task): { label: string; why: string } {
  const why = describeReason(task);
  if ('lesson' in task) return { label: `Next: ${task.lesson.title}`, why };
  if (task.kind === 'puzzle') return { label: `Next: a level ${task.level} puzzle`, why };
  return { label: task.kind === 'practice' ? 'Next: mend a mistake' : 'Next: play a game', why };
}

const REASONS = {
  due: 'A row from one of your own games is due for another try.',
  first: 'Puzzles start easy, and get harder as you solve them.',
  up: 'You solved the last one at the first try, so this one is harder.',
  down: 'The last one was hard, so this one is easier.',
  level: 'This level suits you, going by your last puzzles.',
  play: 'Try what you have learned on a whole game.',
};

function describeReason(task: Task): string {
  switch (task.why) {
    case 'begun':
      return `You are at drill ${task.lesson.drill} of ${task.lesson.drills.length} in this lesson.`;
    case 'course':
      return describeWorth(task.lesson);
    case 'habit':
      return `This lesson cures a habit that has cost you lately: "${listHabits().find(({ id }) => id === task.habit)!.name}".`;
    case 'missed':
      return task.needed.id === task.lesson.id
        ? 'Your last puzzle needed this.'
        : `Your last puzzle needed "${task.needed.title}", which builds on this lesson.`;
    default:
      return REASONS[task.why];
  }
}

function describeWorth({ worth }: ChoosingLesson): string {
  return `Learn this far, and a classic code takes you ${worth.toFixed(2)} guesses on average.`;
}

/** "Fit every row: drill 2 of 4". */
export const nameDrill = ({ title, drill, drills }: Progress, place = drill): string =>
  `${title}: drill ${place} of ${drills.length}`;

/** "Choosing a guess: lesson 2 of 5". */
export function placeLesson({ id, course }: Progress, lessons: readonly Progress[]): string {
  const own = lessons.filter((lesson) => lesson.course === course);
  return `${COURSE_TITLES[course]}: lesson ${own.findIndex((lesson) => lesson.id === id) + 1} of ${own.length}`;
}

export const HINT_TITLE = 'Hint';

/** The hint for a row that is tried again is what was wrong with the guess that was played there. */
export function describeOldGuess(played: Code, { text, rows }: Remark): Remark {
  if (!rows) return { title: HINT_TITLE, text: phrase`The game went on with ${played}. ${text}` };
  return {
    title: HINT_TITLE,
    text: phrase`The game went on with ${played}. It does not fit row ${String(rows[0])}.`,
    rows,
  };
}
