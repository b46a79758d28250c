import type { Clue, Code, Rules } from '@codebreaker/engine';
import { say, sentences, type Sentence } from '@codebreaker/messages';
import { splitOf } from '../codes/splits.ts';
import { Study } from '../deduction/study.ts';
import { gradeMove } from '../grading/move.ts';
import { isGoodEnough } from '../grading/grade.ts';
import { pack } from '../kernel/packed.ts';
import { titleOf } from '../words/habit-titles.ts';
import { teach, tellFault } from '../words/lessons.ts';
import { whyBetter, whyGood } from '../words/merits.ts';
import { pictureOf, SPLIT_LABELS } from '../words/splits.ts';
import { objectionTo } from './course/coaching.ts';
import type { Judgment } from './course/lesson.ts';

export interface RetryRequest {
  /** Without one, the player asks to be shown. */
  readonly guess?: Code;
  /** What was played here before. */
  readonly played: Code;
  /** The guess that the review offered. It passes, and so does any as good, or the coach would argue with itself. */
  readonly better: Code;
  /** Only at the last try is a miss told the answer. Before that it gets a hint. */
  readonly isLastTry?: boolean;
}

/** Grades another guess at a position, as a review would have. It passes if it is within 0.05 of the best. */
export function tryAgain(rules: Rules, clues: readonly Clue[], request: RetryRequest): Judgment {
  const { played, better, guess = better } = request;
  const { turn, grade, grader, best, diagnosis } = gradeMove(rules, clues, guess);
  const labeled = (code: Code, label: Sentence) => ({ ...splitOf(turn.position, code), label });
  const own = labeled(guess, request.guess ? SPLIT_LABELS.own : SPLIT_LABELS.shown);

  if (String(guess) === String(better) || isGoodEnough(grade, grader, pack(rules, better))) {
    const isOnly = turn.position.codes.length === 1;
    return {
      passes: Boolean(request.guess),
      title: request.guess ? say('train.passed') : say('train.shown', { isOnly }),
      text: whyGood(rules, own),
      picture: pictureOf(String(guess) === String(played) ? [own] : [own, labeled(played, SPLIT_LABELS.played)]),
      draft: guess,
    };
  }

  // A guess with no diagnosis would be Good in a game.
  const title = diagnosis ? say(request.isLastTry ? 'train.missed' : 'train.notYet') : say('train.close');
  if (request.isLastTry) {
    const other = labeled(diagnosis?.better.guess ?? best, SPLIT_LABELS.better);
    const text = diagnosis
      ? teach(turn, diagnosis)
      : sentences(say('train.nearMiss'), whyBetter(rules, other, own, { chances: grade.chances }));
    return { passes: false, title, text, picture: pictureOf([own, other]) };
  }
  // Not fitting is no fault in itself. It is the thing to mend only if the habit says so.
  const evidence = diagnosis && 'evidence' in diagnosis ? diagnosis.evidence : {};
  if ('objection' in evidence && evidence.objection)
    return { passes: false, ...objectionTo(new Study(rules, clues), guess) };
  const advice = diagnosis ? say('common.stop', { words: titleOf(diagnosis.habit) }) : say('train.nearMiss');
  return { passes: false, title, text: sentences(tellFault(turn, diagnosis), advice) };
}
