import type { Code, Phrase } from '@codebreaker/engine';
import type { DrillPlan } from '@codebreaker/solver/course/lesson';
import { listHabits } from '@codebreaker/solver/words/habit-titles';
import { listCodes, phrase } from '@codebreaker/solver/words/phrase';
import { isCleanDrill, type DrillState } from '../modes/drill.ts';
import type { CourseProgress } from '../train/course.ts';
import type { Task } from '../train/next.ts';

export const TIME_TO_STOP = 'You have trained for ten minutes or more. This is a good place to stop.';

export const WORTH_LEGEND =
  'Each figure is how many guesses a classic code takes, on average, if you follow that lesson and those above it.';

/** What Next leads to, and why in a line. */
export function describeTask(task: Task): { label: string; why: string } {
  switch (task.kind) {
    case 'practice':
      return { label: 'Next: mend a mistake', why: 'A row from one of your own games is due for another try.' };
    case 'lesson':
      return { label: `Next: ${task.lesson.title}`, why: whyLesson(task) };
    case 'puzzle':
      if ('level' in task) return { label: `Next: a level ${task.level} puzzle`, why: WHY_LEVEL[task.why] };
      return {
        label: `Next: ${task.lesson.title}`,
        why:
          task.why === 'missed'
            ? 'Your last puzzle was hard, and this is the next lesson that helps with it.'
            : `You are at drill ${task.lesson.drill} of ${task.lesson.boards.length} in this lesson.`,
      };
    case 'game':
      return { label: 'Next: play a game', why: 'Try what you have learned on a whole game.' };
  }
}

const WHY_LEVEL = {
  first: 'Puzzles start easy, and get harder as you solve them.',
  up: 'You solved the last one at the first try, so this one is harder.',
  down: 'The last one was hard, so this one is easier.',
  level: 'This level suits you, going by your last puzzles.',
};

function whyLesson(task: Task & { kind: 'lesson' }): string {
  const { drill, drills } = task.lesson;
  if (task.why === 'habit') {
    const { name } = listHabits().find(({ id }) => id === task.habit)!;
    return `This lesson cures a habit that has cost you lately: "${name}".`;
  }
  return task.why === 'begun'
    ? `You are at drill ${drill} of ${drills.length} in this lesson.`
    : describeWorth(task.lesson);
}

export function describeWorth({ worth }: CourseProgress): string {
  return `Learn this far, and a classic code takes you ${worth.toFixed(2)} guesses on average.`;
}

/** "Fit every row: drill 2 of 4". */
export const nameDrill = (title: string, drill: number, of: number): string => `${title}: drill ${drill} of ${of}`;

/** What a drill tells its player of the codes that fit. */
export function describeFitting({ reveals }: DrillPlan, codes: readonly Code[]): Phrase {
  const count = String(codes.length);
  return reveals === 'codes'
    ? phrase`These ${count} codes fit: ${listCodes(codes)}.`
    : phrase`Just ${count} codes fit.`;
}

/** What a drill that is over did for its player's progress. */
export function describeDrillEarnings(drill: DrillState, { title, isLearned, drills }: CourseProgress): string {
  if (!isCleanDrill(drill)) return 'Only a drill that you pass at the first try, by yourself, counts as progress.';
  return isLearned ? `You have learned "${title}".` : `That is drill ${drill.drill} of ${drills.length} done.`;
}
