import type { Position } from '../codes/position.ts';
import { Appraiser, coachBudget, type Appraisal } from '../search/appraiser.ts';
import { isShortOfGuesses, LimitedPlay, type Odds } from '../search/limited-play.ts';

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
