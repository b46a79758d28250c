import type { Code, Rules } from '@codebreaker/engine';
import { gradeGame, type Lesson, type Review } from '../grading/grade-game.ts';
import type { GradedMove } from '../grading/replay.ts';
import { titleOf } from '../words/habit-titles.ts';
import { teach } from '../words/lessons.ts';
import { whyBetter } from '../words/merits.ts';
import type { WordOptions } from '../words/vocabulary.ts';

/** Grades each guess of a game, won or not. Rows past the board's limit are graded as if it had none. */
export function review(rules: Rules, secret: Code, guesses: readonly Code[], options?: WordOptions): Review {
  return gradeGame(rules, secret, guesses, (move) => {
    const { turn, best, verdict } = move;
    const lesson = lessonOf(move, String(turn.guess) === String(secret), options);
    return {
      ...(verdict !== 'Best' && { why: whyBetter({ ...turn, guess: best }, options) }),
      ...(lesson && { lesson }),
    };
  });
}

export function lessonOf({ turn, diagnosis }: GradedMove, hasWon: boolean, options?: WordOptions): Lesson | undefined {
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
