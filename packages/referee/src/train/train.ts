import { parseBoard, type Rules } from '@codebreaker/engine';
import { isOn, type PastGame } from '@codebreaker/engine/results/stats';
import { COURSE_BOARD } from '@codebreaker/solver/coach/course/lesson';
import { playedGames } from '../games/opening.ts';
import type { Reviews } from '../games/reviews.ts';
import type { createPractice } from '../exercise/practice.ts';
import { usualBoard } from '../exercise/slips.ts';
import { pathOf } from '../puzzles/path.ts';
import type { createPuzzles } from '../puzzles/puzzles.ts';
import type { Services } from '../services.ts';
import { GAMES_ASKED, isCosted, isCounted, ownCosts } from './costs.ts';
import { createExercises } from '../exercise/exercises.ts';
import { chooseNext, type Task } from './next.ts';
import { lessonNamed, type Progress } from './progress.ts';
import { countStints, sittingOf, type Activity, type TaskKind } from './sitting.ts';
import { GAMES_READ, LEAST_GAMES, skillOf, type Skill, type Wait } from './skill.ts';

interface Parts {
  readonly puzzles: ReturnType<typeof createPuzzles>;
  readonly practice: ReturnType<typeof createPractice>;
  readonly reviews: Reviews;
}

export interface Next {
  readonly task: Task;
  /** How many times a stop has come due in this sitting: once for every ten minutes. */
  readonly stops: number;
  /** Whether the sitting has had anything but games. */
  readonly isTraining: boolean;
}

export type Train = ReturnType<typeof createTrain>;

/** Older habits say little about how someone plays now. */
const HABIT_GAMES = 10;

const momentOfPlay = ({ kind, at }: { kind: string; at: string }) => (kind === 'seen' ? [] : at);

/** The two courses, the player's skill, and what helps most now. It stores nothing but drills and reviews. */
export function createTrain(services: Services, { puzzles, practice, reviews }: Parts) {
  const { store, platform } = services;
  const exercises = createExercises(services);
  const played = () => playedGames(services);
  const { course } = exercises;
  const path = () => pathOf(puzzles.all());
  /** The board that most of the latest games were on. */
  const boardOf = (games: readonly PastGame[] = played()) => usualBoard(games) ?? parseBoard(COURSE_BOARD);
  const countedOn = (rules: Rules, games: readonly PastGame[]) => games.filter(isCounted).filter(isOn(rules));
  const costsOn = (rules: Rules, games: readonly PastGame[]) =>
    ownCosts(countedOn(rules, games).slice(-GAMES_READ - GAMES_ASKED)).slice(-GAMES_READ);

  function activities(games: readonly PastGame[]): Activity[] {
    const span = (kind: TaskKind, moments: readonly (string | undefined)[]) =>
      moments[0] ? [{ kind, from: moments[0], to: moments.at(-1)! }] : [];
    return [
      ...games.slice(-GAMES_READ).flatMap(({ game, finishedAt }) => span('game', [game.startedAt, finishedAt])),
      ...exercises.answered().flatMap(({ saved, playedAt }) => span('lesson', [saved.openedAt, playedAt])),
      ...puzzles.all().flatMap(({ moves }) => span('puzzle', moves.flatMap(momentOfPlay))),
      ...store.practice.read().flatMap(({ tries }) => tries.flatMap(({ at }) => span('practice', [at]))),
    ];
  }

  return {
    exercises,
    course,
    path,
    usualBoard: boardOf,

    /** The first lesson still to be learned: on choosing, or else on reading the rows. */
    nextLesson: (): Progress | undefined => course().find(({ isLearned }) => !isLearned) ?? path().next,

    /** A lesson of either course, by its ID or title. */
    lesson: (name: string): Progress => lessonNamed([...course(), ...path().lessons], name),

    examples: (lesson: string) => services.coach.listExamples(lesson),

    /** Once `skill` has found no number: how many more games it takes, and whether hints have kept any from counting. */
    waitFor(rules: Rules): Wait {
      const games = played();
      const { length } = costsOn(rules, games);
      const isForHints = countedOn(rules, games).filter(isCosted).length > length;
      return { rules, games: LEAST_GAMES - length, isForHints };
    },

    /** Undefined until the third game that counts. `history` spares reading it again. Rejects if the coach cannot work. */
    async skill(rules: Rules, history: readonly PastGame[] = played()): Promise<Skill | undefined> {
      // All are reviewed at once, as the number would jump if old games joined it a few at a time.
      const uncosted = countedOn(rules, history)
        .slice(-GAMES_READ)
        .filter((game) => !isCosted(game));
      // Reading again brings the new costs, and must not bring games that came after this history.
      const reread = () => played().filter(({ finishedAt }) => finishedAt <= history.at(-1)!.finishedAt);
      const costs = costsOn(rules, (await reviews.keepAll(uncosted)) ? reread() : history);
      return costs.length < LEAST_GAMES ? undefined : skillOf(rules, await reviews.parOf(rules), costs);
    },

    /** It is worked out from what is stored, so every window agrees. `passed` are kinds of task that the player has skipped. */
    async next(passed?: readonly TaskKind[]): Promise<Next> {
      const games = played();
      const now = platform.now();
      const sitting = sittingOf(activities(games), now);
      const standing = {
        sitting,
        isPracticeDue: await practice.hasDue(undefined, games),
        course: course(),
        drills: exercises.answered(),
        path: path(),
        games: games.filter(isCounted).slice(-HABIT_GAMES),
        rules: boardOf(games),
      };
      const isTraining = sitting.some(({ kind }) => kind !== 'game');
      return { task: chooseNext(standing, passed), stops: countStints(sitting, now), isTraining };
    },
  };
}
