import { fits, type Clue, type Code, type Rules } from '@codebreaker/engine';
import type { Sentence } from '@codebreaker/messages';
import { splitOf } from '../codes/splits.ts';
import { Study } from '../deduction/study.ts';
import { gradeMove } from '../grading/move.ts';
import { isGoodEnough } from '../grading/grade.ts';
import { pack } from '../kernel/packed.ts';
import { describeGood, describeMiss, describeNudge } from '../words/retry.ts';
import { pictureOf, SPLIT_LABELS } from '../words/splits.ts';
import { objectionTo } from './course/coaching.ts';
import type { Judgment } from './course/lesson.ts';
import { lessonOfMove } from './review.ts';

export interface RetryRequest {
  /** Without one, the player asks to be shown. */
  readonly guess?: Code;
  /** What was played here before, and the habit behind it. */
  readonly played: Code;
  readonly habit?: string;
  /** The guess that the review offered. It passes, and so does any as good, or the coach would argue with itself. */
  readonly better: Code;
  /** Only at the last try is a miss told the answer. Before that it gets a hint. */
  readonly isLastTry?: boolean;
}

/** Grades another guess at a position, as a review would have. It passes if it is within 0.05 of the best. */
export function tryAgain(rules: Rules, clues: readonly Clue[], request: RetryRequest): Judgment {
  const { played, better, guess = better } = request;
  const { move, grader } = gradeMove(rules, clues, guess);
  const own = { ...splitOf(move.turn.position, guess), label: request.guess ? SPLIT_LABELS.own : SPLIT_LABELS.shown };
  const beside = (other: Code, label: Sentence) => ({ ...splitOf(move.turn.position, other), label });

  if (String(guess) === String(better) || isGoodEnough(move, grader, pack(rules, better))) {
    const splits = String(guess) === String(played) ? [own] : [own, beside(played, SPLIT_LABELS.played)];
    const words = describeGood(rules, own, request.habit, Boolean(request.guess));
    return { passes: Boolean(request.guess), ...words, picture: pictureOf(splits), draft: guess };
  }

  const lesson = lessonOfMove(move, false);
  if (request.isLastTry) {
    const other = beside(lesson?.try ?? move.best, SPLIT_LABELS.better);
    return {
      passes: false,
      ...describeMiss(move, own, other, lesson),
      picture: pictureOf([own, other]),
    };
  }
  const isRefuted = move.diagnosis && 'evidence' in move.diagnosis && 'objection' in move.diagnosis.evidence;
  if (isRefuted && !clues.every((clue) => fits(guess, clue)))
    return { passes: false, ...objectionTo(new Study(rules, clues), guess) };
  return { passes: false, ...describeNudge(lesson) };
}
