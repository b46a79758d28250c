import { InputError } from '@codebreaker/engine';
import { quote } from '@codebreaker/engine/input-error';
import { list, say, textOf } from '@codebreaker/messages';
import type { Lesson } from '@codebreaker/solver/coach/course/lesson';

/** Something that a player has begun, and that bears on a lesson of either course. */
export interface Attempt {
  readonly lesson: string;
  /** Whether it was set for the lesson. A puzzle that merely needs its technique was not. */
  readonly isDrill: boolean;
  /** Which of the lesson's drills it is, counted from 1, unless it is on a board of the player's choosing. */
  readonly place?: number;
  readonly isOver: boolean;
  /** Passed at the first try and without help, which is all that counts. */
  readonly isClean: boolean;
}

export type Progress<Taught extends Lesson = Lesson> = Taught & {
  /** How many of its attempts were clean. */
  readonly clean: number;
  /** How many of its drills are behind the player. */
  readonly reached: number;
  readonly isLearned: boolean;
  /** Set until one of its drills is begun. That is how long the lesson is shown before a drill, unasked. */
  readonly isNew: boolean;
  /** The drill to do next, counted from 1. Once the lesson is learned, that stays the last. */
  readonly drill: number;
};

/** Takes one course and its attempts, oldest first. A clean one moves its player a drill on, or past the drill that it was. */
export function progressIn<Taught extends Lesson>(
  course: readonly Taught[],
  attempts: readonly Attempt[],
): Progress<Taught>[] {
  const drills = attempts.filter(({ isDrill }) => isDrill);
  const drillsOf = (id: string) => drills.filter(({ lesson }) => lesson === id);
  const counted = course.map((lesson) => {
    const clean = attempts.filter((attempt) => attempt.lesson === lesson.id && attempt.isClean);
    const furthest = clean.reduce((before, { place = 0 }) => Math.max(before + 1, place), 0);
    const reached = Math.min(furthest, lesson.drills.length);
    return { ...lesson, clean: clean.length, reached, isLearned: reached === lesson.drills.length };
  });
  // Whoever has just learned a lesson without a miss is tried on the hardest drill of the next.
  const latest = counted.find(({ id }) => id === drills.at(-1)?.lesson);
  const isFlawless = latest?.isLearned && drillsOf(latest.id).every(({ isClean }) => isClean);
  return counted.map((lesson) => {
    const last = drillsOf(lesson.id).at(-1);
    const hardest = lesson.drills.length;
    const usual = isFlawless && !last ? hardest : Math.min(lesson.reached + 1, hardest);
    const unfinished = last?.isOver ? undefined : last?.place;
    return { ...lesson, isNew: !last, drill: unfinished ?? usual };
  });
}

/** By its ID or title. */
export function lessonNamed<Taught extends Lesson>(lessons: readonly Taught[], name: string): Taught {
  const wanted = name.trim().toLowerCase();
  const lesson =
    lessons.find(({ id }) => id === wanted) ?? lessons.find(({ title }) => textOf(title).toLowerCase() === wanted);
  if (lesson) return lesson;
  const ids = lessons.map(({ id }) => id);
  throw new InputError(say('puzzle.noLesson', { name: quote(name), lessons: list('or', ids) }));
}
