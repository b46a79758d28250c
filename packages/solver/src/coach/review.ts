import type { Clue, Code, Rules } from '@codebreaker/engine';
import { MAX_COMPARED, splitOf } from '../codes/splits.ts';
import { clueOf } from '../deduction/row.ts';
import { gradeGame, type GameOptions, type Review } from '../grading/grade-game.ts';
import type { GradedMove } from '../grading/move.ts';
import { Replay, type Commentary } from '../grading/replay.ts';
import { titleOf } from '../words/habit-titles.ts';
import { teach } from '../words/lessons.ts';
import { whyBetter } from '../words/merits.ts';

/** Grades each guess of a game, won or not. Rows past the board's limit are graded as if it had none. */
export function review(rules: Rules, secret: Code, guesses: readonly Code[], options: GameOptions = {}): Review {
  return gradeGame(new Replay(rules, options.dodging ?? false, commentOn), secret, guesses, options.hintedRows);
}

/** Reviews a game while it is played, so that little is left to do at its end. It keeps up with one game at a time. */
export function createReviewer() {
  let kept: Replay | undefined;

  /** The replay that has followed this game, or else a new one. It is kept no longer, in case its work fails halfway. */
  function take(rules: Rules, clues: readonly Clue[], { dodging = false }: GameOptions): Replay {
    const followed = kept?.leadsTo(rules, dodging, clues) ? kept : undefined;
    kept = undefined;
    return followed ?? new Replay(rules, dodging, commentOn);
  }

  return {
    /** Takes all the rows so far of a game that goes on. */
    gradeAhead(this: void, rules: Rules, clues: readonly Clue[], options: GameOptions = {}): void {
      const replay = take(rules, clues, options);
      replay.follow(clues);
      kept = replay;
    },

    /** Gives just what `review` would. */
    finishReview(this: void, rules: Rules, secret: Code, guesses: readonly Code[], options: GameOptions = {}): Review {
      const clues = guesses.map((guess) => clueOf(secret, guess));
      return gradeGame(take(rules, clues, options), secret, guesses, options.hintedRows);
    },
  };
}

function commentOn(move: GradedMove, { guess, correct, misplaced }: Clue, dodging: boolean): Commentary {
  const { turn, best, grade, diagnosis, isIdle } = move;
  const { position } = turn;
  const size = position.codes.length;
  // A long game may have hundreds of idle rows, and their one part needs no pass over the codes.
  const own =
    isIdle && size > MAX_COMPARED ? { guess, parts: [{ correct, misplaced, size }] } : splitOf(position, guess);
  if (grade.verdict === 'Best') return { splits: [own] };
  const lesson = diagnosis && {
    habit: diagnosis.habit,
    title: titleOf(diagnosis.habit),
    text: teach(turn, diagnosis, { hasWon: correct === guess.length, dodging }),
    try: diagnosis.better.guess,
    tryLoss: diagnosis.better.loss,
  };
  return {
    why: whyBetter(position.rules, splitOf(position, best), own, { dodging, chances: grade.chances }),
    ...(lesson && { lesson }),
    splits: [own, splitOf(position, lesson?.try ?? best)],
  };
}
