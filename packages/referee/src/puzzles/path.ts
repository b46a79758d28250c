import { readingCourse } from '@codebreaker/solver/coach/course/courses';
import type { ReadingLesson } from '@codebreaker/solver/coach/course/lesson';
import { listLevels } from '@codebreaker/solver/words/levels';
import { progressIn, type Attempt, type Progress } from '../train/progress.ts';
import { ownLevelOf, type OwnLevel } from './level.ts';
import { byTime, isClean, isOver, type PuzzleState } from './puzzle-state.ts';

/** What a player's puzzles add up to. */
export interface Path {
  readonly lessons: readonly Progress<ReadingLesson>[];
  readonly levels: readonly (ReturnType<typeof listLevels>[number] & { clean: number; finished: number })[];
  /** The next thing to learn, until all are learned. */
  readonly next?: Progress<ReadingLesson>;
  readonly own: OwnLevel;
  /** The puzzles that are over, oldest first. */
  readonly finished: readonly PuzzleState[];
}

export function pathOf(puzzles: readonly PuzzleState[]): Path {
  const begun = puzzles.filter(({ status }) => status !== 'new').sort(byTime);
  const finished = begun.filter(isOver);
  const course = readingCourse();
  const attempts = begun.flatMap((puzzle) => attemptsIn(puzzle, course));
  const lessons = progressIn(course, attempts);
  // Nothing is locked, so the path goes on from wherever its player last drilled, and comes round to what they skipped.
  const latest = finished.findLast(({ drill }) => drill)?.drill;
  const place = lessons.findIndex(({ id }) => id === latest);
  return {
    lessons,
    levels: listLevels().map((level) => {
      const own = finished.filter((puzzle) => puzzle.level === level.level && !puzzle.wasSeen);
      return { ...level, clean: own.filter(isClean).length, finished: own.length };
    }),
    next: [...lessons.slice(Math.max(0, place)), ...lessons].find(({ isLearned }) => !isLearned),
    own: ownLevelOf(finished),
    finished,
  };
}

/** A drill shows the technique that it was made for, and any other puzzle those that give it its level. */
function attemptsIn(puzzle: PuzzleState, course: readonly ReadingLesson[]): Attempt[] {
  const { drill, level, techniques } = puzzle;
  const shown = course.filter((lesson) =>
    drill ? drill === lesson.id : level === lesson.level && techniques.includes(lesson.id),
  );
  return shown.map((lesson) => ({
    lesson: lesson.id,
    isDrill: drill !== undefined,
    place: drill === undefined ? undefined : placeOfDrill(puzzle, lesson),
    isOver: isOver(puzzle),
    isClean: isClean(puzzle),
  }));
}

/** Which of its lesson's drills a puzzle is, counted from 1, unless it is on another board. */
export function placeOfDrill({ rules }: PuzzleState, { drills }: ReadingLesson): number | undefined {
  return drills.findIndex(({ board }) => board === rules.key) + 1 || undefined;
}
