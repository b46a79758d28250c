import { say, type Sentence } from '@codebreaker/messages';
import { VERDICT_EDGES } from '../grading/verdict.ts';

/**
 * "0.04 guesses", or "about 0.04 guesses" for an estimate, or "1 guess" where costs are whole. Rounding must not carry a cost down to
 * nothing, or up to where the next verdict begins.
 */
export function costFigure(loss: number, exact: boolean, isWhole = false): Sentence {
  const nearEdge = VERDICT_EDGES.find((edge) => loss < edge && loss.toFixed(2) === edge.toFixed(2));
  const under = loss < 0.005 ? 0.01 : nearEdge;
  if (under && !isWhole) return say('review.under', { cost: under });
  return estimated(isWhole ? say('common.guesses', { count: loss }) : say('review.guesses', { cost: loss }), exact);
}

export const estimated = (figure: Sentence, exact: boolean): Sentence =>
  exact ? figure : say('common.about', { figure });

/** "14%", or "about 14%" for an estimate. Rounding never makes a chance look like a certainty, or like none. */
export function chanceFigure(chance: number, exact: boolean): Sentence {
  if (chance > 0 && chance < 0.01) return say('coach.chance.least');
  if (chance > 0.99 && chance < 1) return say('coach.chance.most');
  return estimated(say('coach.chance', { chance }), exact);
}
