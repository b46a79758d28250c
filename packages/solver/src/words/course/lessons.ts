import type { ChoosingLesson, LessonId } from '../../course/lesson.ts';
import { feedbackNouns, type WordOptions } from '../vocabulary.ts';
import { fitEveryRow } from './fit-every-row.ts';
import { lastCodes } from './last-codes.ts';
import { openWithAPair } from './open-with-a-pair.ts';
import { secondGuess } from './second-guess.ts';
import { varyYourColors } from './vary-your-colors.ts';

const COURSE = [fitEveryRow, openWithAPair, varyYourColors, lastCodes, secondGuess];

/** The course on choosing, in order. */
export function listCourse(options?: WordOptions): ChoosingLesson[] {
  return COURSE.map((lesson) => lesson(feedbackNouns(options)));
}

export function findLesson(id: LessonId, options?: WordOptions): ChoosingLesson {
  return listCourse(options).find((lesson) => lesson.id === id)!;
}

/** A habit of a later release, or `other`, has none. */
export function lessonForHabit(habit: string): ChoosingLesson | undefined {
  return listCourse().find(({ habits }) => habits.some((cured) => cured === habit));
}
