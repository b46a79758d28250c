import type { Position } from '../codes/position.ts';
import { Appraiser, coachBudget, type Appraisal } from '../search/appraiser.ts';
import { isShortOfGuesses, LimitedPlay, type Odds } from '../search/limited-play.ts';

export interface Recommendation extends Appraisal, Odds {
  /** Whether the limit calls for another guess than the usual best. */
  readonly isForced: boolean;
}

/**
 * The guess that the coach advises with `left` guesses to go. It remembers nothing from one call to the next, so a
 * review can ask again and learn just what a hint said.
 */
export function recommend(position: Position, left: number): Recommendation {
  const appraiser = new Appraiser(coachBudget(position.rules, 'advice'));
  const usual = appraiser.best(position);
  if (!isShortOfGuesses(position, left, usual)) return { ...usual, wins: position.codes.length, isForced: false };

  const { guess, wins, exact } = new LimitedPlay(appraiser.estimatorFor(position)).best(position, left, usual);
  const plan = appraiser.beside(position, guess, usual);
  return { guess, total: plan.total, wins, exact: exact && plan.exact, isForced: guess !== usual.guess };
}
