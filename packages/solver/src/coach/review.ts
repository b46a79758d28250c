import type { Code, Rules } from '@codebreaker/engine';
import { gradeGame, type Review } from '../grading/grade-game.ts';
import { titleOf } from '../words/habit-titles.ts';
import { teach } from '../words/lessons.ts';
import { whyBetter } from '../words/merits.ts';
import type { WordOptions } from '../words/vocabulary.ts';

/** Grades each guess of a game, won or not. Rows past the board's limit are graded as if it had none. */
export function review(rules: Rules, secret: Code, guesses: readonly Code[], options?: WordOptions): Review {
  return gradeGame(rules, secret, guesses, ({ turn, best, verdict, diagnosis }) => ({
    ...(verdict !== 'Best' && { why: whyBetter({ ...turn, guess: best }, options) }),
    ...(diagnosis && {
      lesson: {
        habit: diagnosis.habit,
        title: titleOf(rules, diagnosis.habit),
        text: teach(turn, diagnosis, String(turn.guess) === String(secret), options),
        try: diagnosis.better.guess,
        tryLoss: diagnosis.better.loss,
      },
    }),
  }));
}
