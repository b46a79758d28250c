import type { Habit } from '../grading/habits.ts';
import type { FeedbackNouns } from '../words/vocabulary.ts';

/** Every example, drill and figure of the course on choosing is on this board. */
export const COURSE_BOARD = 'classic';

export type LessonId = 'fit-every-row' | 'open-with-a-pair' | 'vary-your-colors' | 'last-codes' | 'second-guess';

/** What a drill's rows must be like, and what its player is asked. Each range includes both its ends. */
export interface DrillPlan {
  readonly rows: readonly [least: number, most: number];
  /** How many codes fit them. */
  readonly codes?: readonly [least: number, most: number];
  /** The last row has one of these, each as `correct,misplaced`. */
  readonly feedbacks?: readonly string[];
  /** Whether the guess to find is one that cannot win. */
  readonly cannotWin?: boolean;
  /** The letter of a color that the guess must have twice. */
  readonly pair?: string;
  /** What the player is told of the codes that fit. */
  readonly reveals?: 'codes' | 'count';
  readonly task: string;
  /** How to go about it. */
  readonly tip?: string;
}

export interface ExamplePlan {
  readonly title: string;
  readonly rows: string;
  /** The guess that the lesson leads to, and a weaker one to set beside it. */
  readonly guess: string;
  readonly rival?: string;
}

/** A lesson of the course on choosing. `methods.ts` has its rule as a simulated player follows it. */
export interface ChoosingLesson {
  readonly id: LessonId;
  readonly title: string;
  /** The average guesses of a player who follows this lesson and those before it, from `pnpm bench course`. */
  readonly worth: number;
  /** Those that it cures. */
  readonly habits: readonly Habit[];
  /** What to do, in a sentence to carry to a real board. */
  readonly rule: string;
  readonly points: readonly string[];
  /** Whether a guess that breaks the rule passes a drill all the same, if it is proved to be as good. */
  readonly takesAnyAsGood?: boolean;
  readonly examples: readonly ExamplePlan[];
  /** The easiest first. */
  readonly drills: readonly DrillPlan[];
}

/** A lesson in an app's words for key pegs. */
export type LessonText = (nouns: FeedbackNouns) => ChoosingLesson;
