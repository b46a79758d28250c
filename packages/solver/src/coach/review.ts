import type { Code, Rules } from '@codebreaker/engine';
import { MAX_COMPARED, splitOf } from '../codes/splits.ts';
import { gradeGame, type GameOptions, type RowLesson, type Review } from '../grading/grade-game.ts';
import type { GradedMove } from '../grading/replay.ts';
import { titleOf } from '../words/habit-titles.ts';
import { teach } from '../words/lessons.ts';
import { whyBetter } from '../words/merits.ts';
import type { WordOptions } from '../words/vocabulary.ts';

export type ReviewOptions = GameOptions & WordOptions;

/** Grades each guess of a game, won or not. Rows past the board's limit are graded as if it had none. */
export function review(rules: Rules, secret: Code, guesses: readonly Code[], options: ReviewOptions = {}): Review {
  return gradeGame(rules, secret, guesses, options, (move, { guess, ...feedback }) => {
    const { turn, best, verdict, chances, isIdle } = move;
    const size = turn.position.codes.length;
    // A long game may have hundreds of idle rows, and their one part needs no pass over the codes.
    const own =
      isIdle && size > MAX_COMPARED ? { guess, parts: [{ ...feedback, size }] } : splitOf(turn.position, guess);
    if (verdict === 'Best') return { splits: [own] };
    const lesson = lessonOf(move, String(guess) === String(secret), options);
    return {
      why: whyBetter(splitOf(turn.position, best), own, { ...options, chances }),
      ...(lesson && { lesson }),
      splits: [own, splitOf(turn.position, lesson?.try ?? best)],
    };
  });
}

export function lessonOf(
  { turn, diagnosis }: GradedMove,
  hasWon: boolean,
  options: ReviewOptions,
): RowLesson | undefined {
  return (
    diagnosis && {
      habit: diagnosis.habit,
      title: titleOf(turn.position.rules, diagnosis.habit),
      text: teach(turn, diagnosis, hasWon, options),
      try: diagnosis.better.guess,
      tryLoss: diagnosis.better.loss,
    }
  );
}
