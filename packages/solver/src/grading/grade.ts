import { deadColors, type Position } from '../codes/position.ts';
import { Symmetry } from '../codes/symmetry.ts';
import { placeOf, type Packed } from '../kernel/packed.ts';
import { recommend } from './recommend.ts';
import type { Appraisal, Appraiser } from '../search/appraiser.ts';
import { isShortOfGuesses, LimitedPlay } from '../search/limited-play.ts';
import { PASS_MARK, verdictOf, worstOf, type Verdict } from './verdict.ts';

export interface Grade {
  readonly loss: number;
  /** Whether the loss is proved. */
  readonly exact: boolean;
  readonly verdict: Verdict;
  /** If the limit on guesses had a say: the chance of a win after this guess, and after the best one. */
  readonly chances?: { readonly own: number; readonly best: number; readonly exact: boolean };
}

/** Grades the guesses that could have been played on one turn. */
export interface Grader {
  readonly best: Packed;
  /** Takes the guess's appraisal, if that is at hand. */
  grade(guess: Packed, appraisal?: Appraisal): Grade;
}

/** With fewer codes, a proof takes less time than finding the position's symmetry. */
const MANY_CODES = 50;

/**
 * Values a guess beside the best one. Guesses that differ only in the names of colors and slots are worth the same, so
 * all are proved as the lowest of them, which the search has mostly met already.
 */
export function appraiseBeside(appraiser: Appraiser, position: Position, guess: Packed, best: Appraisal): Appraisal {
  const { rules, codes, played } = position;
  if (!best.exact || codes.length < MANY_CODES) return appraiser.beside(position, guess, best);
  const lowest = new Symmetry(rules, played, deadColors(rules, codes)).lowestLike(guess);
  return { ...appraiser.beside(position, lowest, best), guess };
}

/** `usual` is the best guess without a limit, which a loss is always measured from. */
export function graderFor(appraiser: Appraiser, position: Position, usual: Appraisal, left: number): Grader {
  const size = position.codes.length;
  const appraise = (guess: Packed) => appraiseBeside(appraiser, position, guess, usual);
  const costOf = ({ total, exact }: Appraisal) => ({
    loss: Math.max(total - usual.total, 0) / size,
    exact: exact && usual.exact,
  });

  if (!isShortOfGuesses(position, left, usual)) {
    return {
      best: usual.guess,
      grade(guess, appraisal = appraise(guess)) {
        const cost = costOf(appraisal);
        return { ...cost, verdict: verdictOf(cost.loss) };
      },
    };
  }

  const advice = recommend(position, left);
  const par = Math.max(usual.total, advice.isForced ? appraise(advice.guess).total : 0);
  const limited = new LimitedPlay();
  const canWin = (guess: Packed) => Number(placeOf(position.codes, guess) >= 0);
  return {
    best: advice.guess,
    grade(guess, appraisal = appraise(guess)) {
      const isAdvice = guess === advice.guess;
      const odds = isAdvice ? advice : limited.after(position, guess, left);
      const wins = Math.max(odds.wins, advice.wins);
      const exact = odds.exact && (advice.exact || wins === size);
      // With two guesses left, all that can shorten the game is to win with the first.
      const extra = left <= 2 ? canWin(advice.guess) - canWin(guess) : appraisal.total - par;
      const verdict = worstOf(
        verdictOf((wins - odds.wins) / wins),
        exact && wins === size && odds.wins < size ? 'Slip' : 'Best',
        isAdvice || odds.wins > advice.wins ? 'Best' : verdictOf(extra / size),
      );
      const matters = advice.isForced || odds.wins < size;
      const chances = { own: odds.wins / size, best: wins / size, exact };
      return { ...costOf(appraisal), verdict, ...(matters && { chances }) };
    },
  };
}

/** Whether a guess is close to the best, or no worse than one that a lesson has offered. */
export function isGoodEnough({ verdict, loss, chances }: Grade, grader: Grader, offered: Packed): boolean {
  if (verdict !== 'Good') return verdict === 'Best';
  if (chances && chances.own < (1 - PASS_MARK) * chances.best) return false;
  // The best guess has a loss of its own where the limit calls for a slower one.
  return loss - grader.grade(grader.best).loss <= PASS_MARK || loss <= grader.grade(offered).loss;
}
