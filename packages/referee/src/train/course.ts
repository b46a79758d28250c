import type { WordOptions } from '@codebreaker/solver';
import type { ChoosingLesson } from '@codebreaker/solver/course/lesson';
import { listCourse } from '@codebreaker/solver/words/course/lessons';
import { isCleanDrill, type DrillState } from '../modes/drill.ts';

export interface CourseProgress extends ChoosingLesson {
  /** The hardest of its drills that was passed at the first try, counted from 1. */
  readonly reached: number;
  readonly isLearned: boolean;
  /** Whether none of its drills has been answered yet. */
  readonly isNew: boolean;
  /** The drill to do next, counted from 1. Once the lesson is learned, that stays the last. */
  readonly drill: number;
}

/** Takes the drills oldest first. */
export function courseOf(drills: readonly DrillState[], words?: WordOptions): CourseProgress[] {
  const answered = drills.filter(({ moves }) => moves.length > 0);
  const lessons = listCourse(words).map((lesson) => {
    const own = answered.filter((drill) => drill.lesson === lesson.id);
    const reached = Math.max(0, ...own.filter(isCleanDrill).map(({ drill }) => drill));
    return { ...lesson, own, reached, isLearned: reached >= lesson.drills.length };
  });
  const latest = lessons.find(({ id }) => id === answered.at(-1)?.lesson);
  // Whoever has just learned a lesson without a miss is tried on the hardest drill of the next.
  const isFlawless = latest?.isLearned && latest.own.every(isCleanDrill);
  return lessons.map(({ own, ...lesson }) => {
    const [last, hardest] = [own.at(-1), lesson.drills.length];
    const usual = isFlawless && !last ? hardest : Math.min(lesson.reached + 1, hardest);
    return { ...lesson, isNew: !last, drill: last?.status === 'open' ? last.drill : usual };
  });
}
