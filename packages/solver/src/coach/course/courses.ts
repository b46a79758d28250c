import { FINISHER, PATH } from '../../puzzle/path.ts';
import { lessonOf } from '../../words/proof/techniques.ts';
import { feedbackNouns, type WordOptions } from '../../words/vocabulary.ts';
import type { ChoosingLesson, ReadingLesson } from './lesson.ts';
import { fitEveryRow } from './lessons/fit-every-row.ts';
import { lastCodes } from './lessons/last-codes.ts';
import { openWithAPair } from './lessons/open-with-a-pair.ts';
import { secondGuess } from './lessons/second-guess.ts';
import { varyYourColors } from './lessons/vary-your-colors.ts';

const CHOOSING = [fitEveryRow, openWithAPair, varyYourColors, lastCodes, secondGuess];

export function choosingCourse(options?: WordOptions): ChoosingLesson[] {
  return CHOOSING.map((lesson) => lesson(feedbackNouns(options)));
}

/** A drill may need any technique that was taught before its own, so each lesson builds on the last. */
export function readingCourse(options?: WordOptions): ReadingLesson[] {
  return PATH.map(({ id, boards }, place) => {
    const { title, level, lesson } = lessonOf(id, 'color', options);
    return {
      course: 'reading',
      id,
      title,
      level,
      rule: lesson,
      points: place === 0 ? [lessonOf(FINISHER, 'color', options).lesson] : [],
      buildsOn: PATH[place - 1]?.id,
      habits: [],
      drills: boards.map((board) => ({ board })),
    };
  });
}

export function choosingLesson(id: string, options?: WordOptions): ChoosingLesson {
  return choosingCourse(options).find((lesson) => lesson.id === id)!;
}

/** A habit of a later release, or `other`, has none. */
export function lessonForHabit(habit: string): ChoosingLesson | undefined {
  return choosingCourse().find(({ habits }) => habits.some((cured) => cured === habit));
}
