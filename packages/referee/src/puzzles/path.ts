import { listLessons, listLevels, type WordOptions } from '@codebreaker/solver/parts';
import { isClean, isOver, type Standing } from './standing.ts';

export type Lesson = ReturnType<typeof listLessons>[number] & {
  /** How many puzzles that need it were solved without help and at the first try. */
  readonly clean: number;
  /** That many as it has drills. */
  readonly isLearned: boolean;
  /** Whether none of its drills has been finished yet. */
  readonly isNew: boolean;
  /** The drill to do next, counted from 1. Once the lesson is learned, that stays the last. */
  readonly drill: number;
};

export interface Path {
  readonly lessons: readonly Lesson[];
  readonly levels: readonly (ReturnType<typeof listLevels>[number] & { clean: number; finished: number })[];
  /** The next thing to learn, until all are learned. */
  readonly next?: Lesson;
}

export function pathOf(puzzles: readonly Standing[], words?: WordOptions): Path {
  const finished = puzzles.filter(isOver);
  const clean = finished.filter(isClean);
  const lessons = listLessons(words).map((lesson): Lesson => {
    // A drill shows the technique that it was made for, and any other puzzle those that give it its level.
    const count = clean.filter(({ drill, level, techniques }) =>
      drill ? drill === lesson.id : level === lesson.level && techniques.includes(lesson.id),
    ).length;
    return {
      ...lesson,
      clean: count,
      isLearned: count >= lesson.boards.length,
      isNew: !finished.some(({ drill }) => drill === lesson.id),
      drill: Math.min(count + 1, lesson.boards.length),
    };
  });
  // Nothing is locked, so the path goes on from wherever its player last drilled, and comes round to what they skipped.
  const latest = finished.filter(({ drill }) => drill).sort((a, b) => (a.playedAt < b.playedAt ? 1 : -1))[0];
  const from = lessons.findIndex(({ id }) => id === latest?.drill);
  return {
    lessons,
    levels: listLevels().map((level) => {
      const countIn = (some: Standing[]) => some.filter((puzzle) => puzzle.level === level.level).length;
      return { ...level, clean: countIn(clean), finished: countIn(finished) };
    }),
    next: [...lessons.slice(Math.max(from, 0)), ...lessons].find(({ isLearned }) => !isLearned),
  };
}
