import { formatCode, type Clue, type Code, type Phrase, type Rules } from '@codebreaker/engine';
import { splitOf, type Split } from '../codes/splits.ts';
import type { Habit } from '../grading/habits.ts';
import { isGoodEnough } from '../grading/pass.ts';
import { gradeMove } from '../grading/move.ts';
import type { Verdict } from '../grading/verdict.ts';
import { pack } from '../kernel/packed.ts';
import { listHabits } from '../words/habit-titles.ts';
import { describeMiss, describePass } from '../words/retry.ts';
import type { WordOptions } from '../words/vocabulary.ts';
import { lessonOf } from './review.ts';

export interface RetryRequest extends WordOptions {
  readonly guess: Code;
  /** What was played here before, for a passing guess to be shown beside. */
  readonly played: Code;
  /** The habit behind it, whose lesson a passing guess is reminded of. */
  readonly habit?: string;
  /** Guesses that a lesson has offered here. They pass, and so does any as good, or the coach would argue with itself. */
  readonly offered?: readonly Code[];
}

export interface Retry {
  readonly passes: boolean;
  readonly loss: number;
  readonly exact: boolean;
  readonly verdict: Verdict;
  /** How many codes fit. */
  readonly remaining: number;
  /** The habit that the lesson is about, if it is about one. */
  readonly habit?: Habit;
  /** Beside a guess that does not pass, one that does. */
  readonly better?: Code;
  /** "Passed: it costs only 0.03". */
  readonly lead: string;
  readonly title: string;
  readonly text: Phrase;
  /** Of the guess, and then of the better one or the one played before. */
  readonly splits: readonly Split[];
}

/** Grades another guess at a position, as a review would have. It passes if it is within 0.05 of the best. */
export function tryAgain(rules: Rules, clues: readonly Clue[], request: RetryRequest): Retry {
  const { guess, played, offered = [] } = request;
  const isGuess = (code: Code) => formatCode(rules, code) === formatCode(rules, guess);
  const { move, grader } = gradeMove(rules, clues, guess);
  const { turn, loss, exact, verdict } = move;
  const passes =
    offered.some(isGuess) ||
    isGoodEnough(
      move,
      grader,
      offered.map((code) => pack(rules, code)),
    );
  const lesson = passes ? undefined : lessonOf(move, false, request);
  const better = passes ? undefined : (lesson?.try ?? move.best);
  const habit = listHabits(rules).find(({ id }) => id === (passes ? request.habit : lesson?.habit));
  const other = better ?? played;
  const [own, beside] = [splitOf(turn.position, guess), splitOf(turn.position, other)];
  return {
    passes,
    loss,
    exact,
    verdict,
    remaining: turn.position.codes.length,
    ...(habit && { habit: habit.id }),
    ...(better && { better }),
    ...(passes ? describePass(move, own, habit?.title, request) : describeMiss(move, own, beside, lesson, request)),
    splits: isGuess(other) ? [own] : [own, beside],
  };
}
