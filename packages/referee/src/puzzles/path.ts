import { InputError } from '@codebreaker/engine';
import { quote } from '@codebreaker/engine/input-error';
import { listOf } from '@codebreaker/engine/words';
import type { WordOptions } from '@codebreaker/solver';
import { listLessons } from '@codebreaker/solver/puzzle/lessons';
import { listLevels } from '@codebreaker/solver/words/levels';
import { compare } from '@codebreaker/storage';
import { ownLevelOf, type OwnLevel } from './level.ts';
import { isClean, isOver, type PuzzleState } from './puzzle-state.ts';

export type LessonProgress = ReturnType<typeof listLessons>[number] & {
  /** How many puzzles that need it were solved without help and at the first try. */
  readonly clean: number;
  /** That many as it has drills, or else its hardest drill. */
  readonly isLearned: boolean;
  /** Whether none of its drills has been finished yet. */
  readonly isNew: boolean;
  /** The drill to do next, counted from 1. Once the lesson is learned, that stays the last. */
  readonly drill: number;
};

export interface Path {
  readonly lessons: readonly LessonProgress[];
  readonly levels: readonly (ReturnType<typeof listLevels>[number] & { clean: number; finished: number })[];
  /** The next thing to learn, until all are learned. */
  readonly next?: LessonProgress;
  readonly own: OwnLevel;
}

/** The puzzles that are over, oldest first. */
export function finishedInOrder(puzzles: readonly PuzzleState[]): PuzzleState[] {
  return puzzles.filter(isOver).sort((a, b) => compare(a.playedAt, b.playedAt));
}

export function pathOf(puzzles: readonly PuzzleState[], words?: WordOptions): Path {
  const finished = finishedInOrder(puzzles);
  const clean = finished.filter(isClean);
  const counted = listLessons(words).map((lesson) => {
    // A drill shows the technique that it was made for, and any other puzzle those that give it its level.
    const count = clean.filter(({ drill, level, techniques }) =>
      drill ? drill === lesson.id : level === lesson.level && techniques.includes(lesson.id),
    ).length;
    const drills = finished.filter(({ drill }) => drill === lesson.id);
    const hasHardest = drills.some((drill) => isClean(drill) && drill.rules.key === lesson.boards.at(-1));
    return { ...lesson, drills, clean: count, isLearned: hasHardest || count >= lesson.boards.length };
  });
  // Nothing is locked, so the path goes on from wherever its player last drilled, and comes round to what they skipped.
  const from = counted.findIndex(({ id }) => id === finished.findLast(({ drill }) => drill)?.drill);
  // Whoever has just learned a lesson without a miss is tried on the hardest drill of the next.
  const isFlawless = counted[from]?.isLearned && counted[from].drills.every(isClean);
  const lessons = counted.map(({ drills, ...lesson }): LessonProgress => {
    const [isNew, hardest] = [drills.length === 0, lesson.boards.length];
    return { ...lesson, isNew, drill: lesson.isLearned || (isNew && isFlawless) ? hardest : lesson.clean + 1 };
  });
  return {
    lessons,
    levels: listLevels().map((level) => {
      const countIn = (some: PuzzleState[]) => some.filter((puzzle) => puzzle.level === level.level).length;
      return { ...level, clean: countIn(clean), finished: countIn(finished.filter(({ wasSeen }) => !wasSeen)) };
    }),
    next: [...lessons.slice(Math.max(from, 0)), ...lessons].find(({ isLearned }) => !isLearned),
    own: ownLevelOf(finished),
  };
}

/** Which of its lesson's drills a puzzle is, counted from 1. One on a board of the player's choosing stands for the next. */
export function placeOfDrill({ rules }: PuzzleState, { boards, drill }: LessonProgress): number {
  return boards.indexOf(rules.key) + 1 || drill;
}

/** By its technique's ID or title. */
export function lessonIn({ lessons }: Path, technique: string): LessonProgress {
  const name = technique.trim().toLowerCase();
  const lesson = lessons.find(({ id, title }) => [id, title.toLowerCase()].includes(name));
  if (lesson) return lesson;
  const names = lessons.map(({ id }) => id);
  throw new InputError(`There is no technique called ${quote(technique)}. Choose ${listOf(names, 'or')}.`);
}
