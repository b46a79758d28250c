import { FINISHER, PATH } from '../../puzzle/path.ts';
import { lessonOf } from '../../words/proof/techniques.ts';
import type { ChoosingLesson, ReadingLesson } from './lesson.ts';
import { fitEveryRow } from './lessons/fit-every-row.ts';
import { lastCodes } from './lessons/last-codes.ts';
import { openWithAPair } from './lessons/open-with-a-pair.ts';
import { secondGuess } from './lessons/second-guess.ts';
import { varyYourColors } from './lessons/vary-your-colors.ts';

export const CHOOSING_COURSE: readonly ChoosingLesson[] = [
  fitEveryRow,
  openWithAPair,
  varyYourColors,
  lastCodes,
  secondGuess,
];

/** A drill may need any technique that was taught before its own, so each lesson builds on the last. */
export function readingCourse(): ReadingLesson[] {
  return PATH.map(({ id, boards }, place) => {
    const { title, level, lesson } = lessonOf(id);
    return {
      course: 'reading',
      id,
      title,
      level,
      rule: lesson,
      points: place === 0 ? [lessonOf(FINISHER).lesson] : [],
      buildsOn: PATH[place - 1]?.id,
      habits: [],
      drills: boards.map((board) => ({ board })),
    };
  });
}

export function choosingLesson(id: string): ChoosingLesson {
  return CHOOSING_COURSE.find((lesson) => lesson.id === id)!;
}

/** A habit of a later release, or `other`, has none. */
export function lessonForHabit(habit: string): ChoosingLesson | undefined {
  return CHOOSING_COURSE.find(({ habits }) => habits.some((cured) => cured === habit));
}
