import type { Code, Rules } from '@codebreaker/engine';
import type { Sentence } from '@codebreaker/messages';
import type { Draft } from '../../bets/draft.ts';
import type { Split } from '../../codes/splits.ts';
import type { Level, Technique } from '../../deduction/techniques/table.ts';
import type { Habit } from '../../grading/habits.ts';
import type { SplitPicture } from '../../words/splits.ts';
import type { Situation } from './situation.ts';

/** Every example, drill and figure of the course on choosing is on this board. */
export const COURSE_BOARD = 'classic';

/** Something said of the rows, with what to draw on them. */
export interface Remark {
  readonly title: Sentence;
  /** Set on the verdict on a guess. */
  readonly tone?: 'right' | 'wrong';
  readonly text: Sentence;
  /** The rows that it speaks of, counted from 1. */
  readonly rows?: readonly number[];
  /** The pegs that the rows count along with. */
  readonly tried?: Draft;
  readonly picture?: SplitPicture;
  /** The guess that it speaks of, as far as that is built. */
  readonly draft?: Draft;
}

/** What is said of a guess. Of a miss, it gives no answer away. */
export interface Judgment extends Remark {
  readonly passes: boolean;
}

/** What a lesson of either course has. */
interface Teaching {
  readonly id: string;
  readonly title: Sentence;
  /** What to do, in a sentence to carry to a real board. */
  readonly rule: Sentence;
  readonly points: readonly Sentence[];
  /** The lesson to learn before this one. */
  readonly buildsOn?: string;
  /** Those that it cures. */
  readonly habits: readonly Habit[];
}

/** A lesson on reading the rows teaches one technique, and its drills are puzzles that need it. */
export interface ReadingLesson extends Teaching {
  readonly course: 'reading';
  readonly id: Technique;
  readonly level: Level;
  /** The easiest first. */
  readonly drills: readonly { readonly board: string }[];
}

/** The drills of a lesson on choosing are a few rows of a game, and a guess to choose by its rule. */
export interface ChoosingLesson extends Teaching {
  readonly course: 'choosing';
  /** The average guesses of a player who follows this lesson and those before it, from `pnpm bench course`. */
  readonly worth: number;
  /** Set if the rule asks only for a guess that fits. The rows then count along while it is built. */
  readonly takesAnyFit?: boolean;
  /** Set if a guess that breaks the rule passes all the same, when it is proved to be as good. */
  readonly takesAnyAsGood?: boolean;
  /** A lesson that has these is taught by them, and leaves its examples to the guide. */
  readonly questions?: readonly QuestionPlan[];
  readonly examples: readonly ExamplePlan[];
  /** The easiest first. */
  readonly drills: readonly DrillPlan[];
  /** The guesses that the rule allows, or none where it has nothing to say. */
  allows(this: void, situation: Situation): readonly Code[];
  praise(situation: CoachedSituation, guess: Code): Remark;
  /** `answer` is a guess that would have passed. */
  fault(situation: CoachedSituation, guess: Code, answer: Code): Remark;
  /** The way to a guess that the rule allows. An example names the `rival` to set beside it. */
  show(situation: CoachedSituation, guess: Code, rival?: Code): Remark[];
}

export type Lesson = ChoosingLesson | ReadingLesson;

/** The coach hands a lesson these, so that a page can list the lessons without loading the solver. */
export interface CoachedSituation extends Situation {
  readonly rules: Rules;
  split(guess: Code): Split;
  /** How each guess splits the codes that fit. */
  picture(...guesses: (readonly [label: Sentence, guess: Code])[]): SplitPicture | undefined;
  /** Why a guess that does not fit cannot be the code. */
  objection(guess: Code): Remark;
  /** How to build a guess that fits. */
  stepsToward(guess: Code): Remark[];
}

/** Some rows, and a guess with a slot or two left for the player to fill. */
interface QuestionPlan {
  readonly rows: string;
  /** A dot is an open slot. */
  readonly draft: string;
  readonly task: Sentence;
  readonly tip: Sentence;
}

/** What a drill's rows must be like, and what its player is asked. Each range includes both its ends. */
export interface DrillPlan {
  readonly rows: readonly [least: number, most: number];
  /** How many codes fit them. */
  readonly codes?: readonly [least: number, most: number];
  /** The last row has one of these, each as `correct,misplaced`. */
  readonly feedbacks?: readonly string[];
  /** Whether the guess to find is one that cannot win. */
  readonly cannotWin?: boolean;
  /** What it asks of a guess beyond the lesson's rule. */
  readonly demands?: (guess: Code) => boolean;
  /** What the player is told of the codes that fit. */
  readonly reveals?: 'codes' | 'count';
  readonly task: Sentence;
  /** How to go about it. Without one, the hint is the lesson's first point. */
  readonly tip?: Sentence;
}

interface ExamplePlan {
  readonly rows: string;
  /** The guess that the lesson leads to, and a weaker one to set beside it. */
  readonly guess: string;
  readonly rival?: string;
}
