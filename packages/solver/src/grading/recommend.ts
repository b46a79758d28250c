import type { Code } from '@codebreaker/engine';
import type { Sentence } from '@codebreaker/messages';
import type { Position } from '../codes/position.ts';
import { Appraiser, coachBudget, type Appraisal } from '../search/appraiser.ts';
import { isShortOfGuesses, LimitedPlay, type Odds } from '../search/limited-play.ts';

export interface Advice {
  /** How many codes still fit. This is always exact. */
  readonly remaining: number;
  readonly best: Code;
  /** Whether the best guess is one of the codes that fit. */
  readonly canWin: boolean;
  /** From now on, the winning guess included, as if there were no limit after this one. Whole against the dodger. */
  readonly expectedGuesses: number;
  /** The chance of winning within the board's limit on guesses, if that is less than certain. */
  readonly winChance?: number;
  /** Whether `best` and its figures are proved rather than estimated. */
  readonly exact: boolean;
  /** It begins with the best guess. */
  readonly why: Sentence;
}

export interface Recommendation extends Appraisal, Odds {
  /** Whether the limit calls for another guess than the usual best. */
  readonly isForced: boolean;
  /** The best guess without a limit. */
  readonly usual: Appraisal;
}

/**
 * The guess that the coach advises with `left` guesses to go. It remembers nothing from one call to the next, so a
 * review can ask again and learn just what a hint said. A caller that goes on to value other guesses passes in a new
 * appraiser, and keeps it.
 */
export function recommend(
  position: Position,
  left: number,
  appraiser = new Appraiser(coachBudget(position.rules, 'advice')),
): Recommendation {
  const usual = appraiser.best(position);
  if (!isShortOfGuesses(position, left, usual))
    return { ...usual, wins: position.codes.length, isForced: false, usual };

  const { guess, wins, exact } = new LimitedPlay().best(position, left, usual);
  const plan = appraiser.beside(position, guess, usual);
  return { guess, total: plan.total, wins, exact: exact && plan.exact, isForced: guess !== usual.guess, usual };
}
