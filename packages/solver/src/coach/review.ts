import { score, type Clue, type Code, type Rules } from '@codebreaker/engine';
import { MAX_COMPARED, splitOf } from '../codes/splits.ts';
import { gradeGame, type Commentary, type GameOptions, type Review } from '../grading/grade-game.ts';
import type { RowLesson } from '../grading/review-row.ts';
import type { GradedMove } from '../grading/move.ts';
import { Replay } from '../grading/replay.ts';
import { titleOf } from '../words/habit-titles.ts';
import { teach } from '../words/lessons.ts';
import { whyBetter } from '../words/merits.ts';

/** Grades each guess of a game, won or not. Rows past the board's limit are graded as if it had none. */
export function review(rules: Rules, secret: Code, guesses: readonly Code[], options: GameOptions = {}): Review {
  return gradeGame(startReplay(rules, options), secret, guesses, options.hintedRows);
}

/** Reviews a game while it is played, so that little is left to do at its end. It keeps up with one game at a time. */
export function createReviewer() {
  let kept: { key: string; replay: Replay<Commentary> } | undefined;

  /** The replay that has followed this game, or else a new one. It is kept no longer, in case its work fails halfway. */
  function take(rules: Rules, clues: readonly Clue[], options: GameOptions) {
    const key = JSON.stringify([rules.key, { ...options, hintedRows: undefined }]);
    const followed = kept?.key === key && kept.replay.leadsTo(clues) ? kept : undefined;
    kept = undefined;
    return followed ?? { key, replay: startReplay(rules, options) };
  }

  return {
    /** Takes all the rows so far of a game that goes on. */
    gradeAhead(this: void, rules: Rules, clues: readonly Clue[], options: GameOptions = {}): void {
      const taken = take(rules, clues, options);
      taken.replay.follow(clues);
      kept = taken;
    },

    /** Gives just what `review` would. */
    finishReview(this: void, rules: Rules, secret: Code, guesses: readonly Code[], options: GameOptions = {}): Review {
      const clues = guesses.map((guess) => ({ guess, ...score(secret, guess) }));
      return gradeGame(take(rules, clues, options).replay, secret, guesses, options.hintedRows);
    },
  };
}

function startReplay(rules: Rules, options: GameOptions): Replay<Commentary> {
  return new Replay(rules, options.dodging ?? false, (move, { guess, ...feedback }): Commentary => {
    const { turn, best, verdict, chances, isIdle } = move;
    const size = turn.position.codes.length;
    // A long game may have hundreds of idle rows, and their one part needs no pass over the codes.
    const own =
      isIdle && size > MAX_COMPARED ? { guess, parts: [{ ...feedback, size }] } : splitOf(turn.position, guess);
    if (verdict === 'Best') return { splits: [own] };
    const lesson = lessonOfMove(move, feedback.correct === rules.pegs, options);
    return {
      why: whyBetter(rules, splitOf(turn.position, best), own, { ...options, chances }),
      ...(lesson && { lesson }),
      splits: [own, splitOf(turn.position, lesson?.try ?? best)],
    };
  });
}

export function lessonOfMove(
  { turn, diagnosis }: GradedMove,
  hasWon: boolean,
  options: GameOptions = {},
): RowLesson | undefined {
  return (
    diagnosis && {
      habit: diagnosis.habit,
      title: titleOf(diagnosis.habit),
      text: teach(turn, diagnosis, hasWon, options),
      try: diagnosis.better.guess,
      tryLoss: diagnosis.better.loss,
    }
  );
}
