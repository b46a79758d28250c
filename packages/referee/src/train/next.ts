import type { Rules } from '@codebreaker/engine';
import type { PastGame } from '@codebreaker/engine/results/stats';
import type { Level } from '@codebreaker/solver/coach';
import type { ChoosingLesson, ReadingLesson } from '@codebreaker/solver/coach/course/lesson';
import type { Habit } from '@codebreaker/solver/courses';
import type { Path } from '../puzzles/path.ts';
import { isClean } from '../puzzles/puzzle-state.ts';
import type { Progress } from './progress.ts';
import type { Activity, TaskKind } from './sitting.ts';

/** The thing to do next, and why. A lesson on reading the rows takes the puzzles' turn, as its drills are puzzles. */
export type Task =
  /** At most `count` of the exercises that are due. */
  | { readonly kind: 'practice'; readonly count: number; readonly why: 'due' }
  | { readonly kind: 'lesson' | 'puzzle'; readonly lesson: Progress; readonly why: 'begun' }
  | { readonly kind: 'lesson'; readonly lesson: Progress<ChoosingLesson>; readonly why: 'course' }
  | { readonly kind: 'lesson'; readonly lesson: Progress; readonly why: 'habit'; readonly habit: Habit }
  /** The missed puzzle `needed` this lesson, or one that builds on it. */
  | { readonly kind: 'puzzle'; readonly lesson: Progress; readonly why: 'missed'; readonly needed: ReadingLesson }
  | { readonly kind: 'puzzle'; readonly level: Level; readonly why: 'first' | 'up' | 'down' | 'level' }
  | { readonly kind: 'game'; readonly rules: Rules; readonly why: 'play' };

/** All that the choice rests on. Each list is oldest first. */
export interface Standing {
  readonly sitting: readonly Activity[];
  readonly isPracticeDue: boolean;
  readonly course: readonly Progress<ChoosingLesson>[];
  /** The drills on choosing that have been answered. */
  readonly drills: readonly { readonly lesson: string; readonly playedAt: string }[];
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
  // The first lesson is worth more than all else, so it waits only for a lesson that the player is in the middle of.
  const [basics] = standing.course;
  const isAtBasics = current === 'lesson' && standing.drills.at(-1)?.lesson === basics!.id;
  const first = basics!.isLearned || isAtBasics ? undefined : taskOf('lesson');
  if (first && same?.why !== 'begun') return first;
  if (same) {
    const isLong = same.why === 'up' || same.why === 'begun' || same.why === 'missed';
    if (run.length < (isLong ? LONG_TURN : TURN[current])) return same;
  }
  const lastDone = (kind: TaskKind) => sitting.findLastIndex((activity) => activity.kind === kind);
  const longestWaiting = KINDS.toSorted((a, b) => lastDone(a) - lastDone(b));
  return first ?? longestWaiting.map(taskOf).find(Boolean) ?? gameFor(standing);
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
  if (begun && run.length > 0) return { kind: 'lesson', lesson: begun, why: 'begun' };
  const costliest = costliestHabit(standing);
  const wanted = unlearned[0] === course[0] ? course[0] : (costliest?.lesson ?? begun ?? unlearned[0]);
  const lesson = wanted && firstStepTo(wanted, unlearned);
  if (!lesson) return undefined;
  if (lesson === costliest?.lesson) return { kind: 'lesson', why: 'habit', ...costliest };
  return lesson === begun ? { kind: 'lesson', lesson, why: 'begun' } : { kind: 'lesson', lesson, why: 'course' };
}

/** The lesson itself, unless it builds on one that is still to be learned. */
function firstStepTo<Taught extends Progress>(lesson: Taught, unlearned: readonly Taught[]): Taught {
  const before = unlearned.find(({ id }) => id === lesson.buildsOn);
  return before ? firstStepTo(before, unlearned) : lesson;
}

/** Of the habits whose lesson is still to be learned, or has worn off. A game's cost is shared among its habits. */
function costliestHabit({ course, drills, games }: Standing) {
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

function puzzleFor({ path }: Standing, run: readonly Activity[]): Task {
  const last = path.finished.at(-1);
  const unlearned = path.lessons.filter(({ isLearned }) => !isLearned);
  const begun = run.length > 0 && unlearned.find(({ id }) => id === last?.drill);
  if (begun) return { kind: 'puzzle', lesson: begun, why: 'begun' };
  if (last && !last.drill && !last.wasSeen && !isClean(last)) {
    // Whoever has solved a level has no need of its lessons, unless that is the level that they missed.
    const solved = path.finished.filter((puzzle) => !puzzle.drill && isClean(puzzle)).map(({ level }) => level);
    const lowest = Math.min(Math.max(0, ...solved) + 1, last.level, HARDEST_TAUGHT);
    const open = unlearned.filter(({ level }) => level >= lowest);
    const needed = open.find(({ id }) => last.techniques.includes(id));
    if (needed) return { kind: 'puzzle', lesson: firstStepTo(needed, open), why: 'missed', needed };
  }
  const { level, moved } = path.own;
  return { kind: 'puzzle', level, why: !last ? 'first' : (!last.drill && moved) || 'level' };
}

function gameFor({ rules }: Standing): Task {
  return { kind: 'game', rules, why: 'play' };
}
