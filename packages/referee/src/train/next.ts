import type { Rules } from '@codebreaker/engine';
import type { PastGame } from '@codebreaker/engine/results/stats';
import type { Level } from '@codebreaker/solver';
import type { DrillState } from '../modes/drill.ts';
import type { LessonProgress, Path } from '../puzzles/path.ts';
import { isClean, type PuzzleState } from '../puzzles/puzzle-state.ts';
import type { CourseProgress } from './course.ts';
import type { Activity, TaskKind } from './sitting.ts';

/** A drill on choosing. With `teaches`, the lesson itself comes first. */
interface LessonTask {
  readonly kind: 'lesson';
  readonly lesson: CourseProgress;
  readonly teaches: boolean;
}

/** The thing to do next, and why. */
export type Task =
  /** At most `count` of the exercises that are due. */
  | { readonly kind: 'practice'; readonly count: number; readonly why: 'due' }
  | (LessonTask & { readonly why: 'begun' | 'course' })
  | (LessonTask & { readonly why: 'habit'; readonly habit: string })
  | { readonly kind: 'puzzle'; readonly lesson: LessonProgress; readonly why: 'begun' | 'missed' }
  | { readonly kind: 'puzzle'; readonly level: Level; readonly why: 'first' | 'up' | 'down' | 'level' }
  | { readonly kind: 'game'; readonly rules: Rules; readonly why: 'play' };

/** All that the choice rests on. Each list is oldest first. */
export interface Standing {
  readonly sitting: readonly Activity[];
  readonly isPracticeDue: boolean;
  readonly course: readonly CourseProgress[];
  /** The drills on choosing that have been answered, and the puzzles that are over. */
  readonly drills: readonly DrillState[];
  readonly puzzles: readonly PuzzleState[];
  readonly path: Path;
  /** The latest games that count, and the board that most were on. */
  readonly games: readonly PastGame[];
  readonly rules: Rules;
}

/** In the order in which a sitting takes them up. */
const KINDS: readonly TaskKind[] = ['practice', 'lesson', 'puzzle', 'game'];

/** How many of a kind come in a row. A lesson that is begun, or a run of clean puzzles, may go on for longer. */
const TURN = { practice: 3, lesson: 3, puzzle: 2, game: 1 };
const LONG_TURN = 6;

/** Level 5 only takes more of what level 4 teaches. */
const HARDEST_TAUGHT = 4;

/** A learned lesson comes back once its habits have cost this many guesses since its last drill. */
const RELAPSE = 1;

/** The kinds take turns, so that none crowds out the rest. `passed` are those that the player has skipped. */
export function chooseNext(standing: Standing, passed: readonly TaskKind[] = []): Task {
  const { sitting } = standing;
  const current = sitting.at(-1)?.kind;
  const run = sitting.slice(sitting.findLastIndex(({ kind }) => kind !== current) + 1);
  const taskOf = (kind: TaskKind) =>
    passed.includes(kind) ? undefined : TASKS[kind](standing, kind === current ? run : []);

  const same = current && taskOf(current);
  if (same) {
    const isClimbing = current === 'puzzle' && same.why === 'up';
    const isLong = isClimbing || same.why === 'begun' || same.why === 'missed';
    if (run.length < (isLong ? LONG_TURN : TURN[current])) return same;
  }
  const lastDone = (kind: TaskKind) => sitting.findLastIndex((activity) => activity.kind === kind);
  const longestWaiting = KINDS.toSorted((a, b) => lastDone(a) - lastDone(b));
  return longestWaiting.map(taskOf).find(Boolean) ?? gameFor(standing);
}

/** `run` is what the player has just done of that kind. */
const TASKS: Record<TaskKind, (standing: Standing, run: readonly Activity[]) => Task | undefined> = {
  practice: ({ isPracticeDue }, { length }) =>
    isPracticeDue ? { kind: 'practice', why: 'due', count: TURN.practice - (length % TURN.practice) } : undefined,
  lesson: lessonFor,
  puzzle: puzzleFor,
  game: gameFor,
};

function lessonFor(standing: Standing, run: readonly Activity[]): Task | undefined {
  const { course, drills } = standing;
  const unlearned = course.filter(({ isLearned }) => !isLearned);
  const begun = unlearned.find(({ id }) => id === drills.at(-1)?.lesson);
  if (begun && run.length > 0) return { kind: 'lesson', lesson: begun, why: 'begun', teaches: false };
  const costliest = costliestHabit(standing);
  if (costliest) return { kind: 'lesson', why: 'habit', teaches: true, ...costliest };
  const lesson = begun ?? unlearned[0];
  return lesson && { kind: 'lesson', lesson, why: begun ? 'begun' : 'course', teaches: true };
}

/** Of the habits whose lesson is still to be learned, or has worn off. A game's cost is shared among its habits. */
function costliestHabit({ course, drills, games }: Standing): { habit: string; lesson: CourseProgress } | undefined {
  const costs = course.flatMap((lesson) => {
    const since = (lesson.isLearned && drills.findLast((drill) => drill.lesson === lesson.id)?.playedAt) || '';
    const costOf = (habit: string) =>
      games
        .filter(({ finishedAt, habits }) => finishedAt > since && habits?.includes(habit))
        .reduce((total, { loss = 0, habits }) => total + loss / habits!.length, 0);
    return lesson.habits
      .map((habit) => ({ habit, lesson, cost: costOf(habit) }))
      .filter(({ cost }) => (lesson.isLearned ? cost >= RELAPSE : cost > 0));
  });
  const [costliest] = costs.sort((a, b) => b.cost - a.cost);
  return costliest && { habit: costliest.habit, lesson: costliest.lesson };
}

function puzzleFor({ puzzles, path }: Standing, run: readonly Activity[]): Task {
  const last = puzzles.at(-1);
  const unlearned = path.lessons.filter(({ isLearned }) => !isLearned);
  const begun = run.length > 0 && unlearned.find(({ id }) => id === last?.drill);
  if (begun) return { kind: 'puzzle', lesson: begun, why: 'begun' };
  // Each lesson builds on those before it, so only the levels that the player has already solved are passed over.
  const solved = Math.max(0, ...puzzles.filter((puzzle) => !puzzle.drill && isClean(puzzle)).map(({ level }) => level));
  const missed = last && !last.drill && !last.wasSeen && !isClean(last) ? Math.min(last.level, HARDEST_TAUGHT) : 0;
  const needed = unlearned.find(({ level }) => level <= missed && level >= Math.min(solved + 1, missed));
  if (needed) return { kind: 'puzzle', lesson: needed, why: 'missed' };
  const { level, moved } = path.own;
  return { kind: 'puzzle', level, why: !last ? 'first' : (!last.drill && moved) || 'level' };
}

function gameFor({ rules }: Standing): Task {
  return { kind: 'game', rules, why: 'play' };
}
