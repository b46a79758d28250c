import { fits, type Clue, type Code, type Rules } from '@codebreaker/engine';
import { splitOf } from '../codes/splits.ts';
import { Study } from '../deduction/study.ts';
import { gradeMove } from '../grading/move.ts';
import { isGoodEnough } from '../grading/grade.ts';
import { pack } from '../kernel/packed.ts';
import { listHabits } from '../words/habit-titles.ts';
import { describeMiss, describeNudge, describePass, describeShown, RETRY_LABELS } from '../words/retry.ts';
import { pictureOf } from '../words/splits.ts';
import type { WordOptions } from '../words/vocabulary.ts';
import { objectionTo } from './course/coaching.ts';
import type { Judgment } from './course/lesson.ts';
import { lessonOf } from './review.ts';

export interface RetryRequest extends WordOptions {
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
  const own = { ...splitOf(move.turn.position, guess), label: request.guess ? RETRY_LABELS.own : RETRY_LABELS.shown };
  const beside = (other: Code, label: string) => ({ ...splitOf(move.turn.position, other), label });

  if (String(guess) === String(better) || isGoodEnough(move, grader, pack(rules, better))) {
    const moral = listHabits(rules).find(({ id }) => id === request.habit)?.title;
    const splits = String(guess) === String(played) ? [own] : [own, beside(played, RETRY_LABELS.played)];
    const words = request.guess ? describePass(move, own, moral, request) : describeShown(own, moral, request);
    return { passes: Boolean(request.guess), ...words, picture: pictureOf(splits, request), draft: guess };
  }

  const lesson = lessonOf(move, false, request);
  if (request.isLastTry) {
    const other = beside(lesson?.try ?? move.best, RETRY_LABELS.better);
    return {
      passes: false,
      ...describeMiss(move, own, other, lesson, request),
      picture: pictureOf([own, other], request),
    };
  }
  const isRefuted = move.diagnosis && 'evidence' in move.diagnosis && 'objection' in move.diagnosis.evidence;
  if (isRefuted && !clues.every((clue) => fits(guess, clue)))
    return { passes: false, ...objectionTo(new Study(rules, clues), guess, request) };
  return { passes: false, ...describeNudge(lesson) };
}
