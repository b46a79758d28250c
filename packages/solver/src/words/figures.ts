import { plural } from '@codebreaker/engine/words';
import { isMistake, verdictOf, VERDICT_EDGES } from '../grading/verdict.ts';

/**
 * "0.04 guesses", or "about 0.04 guesses" for an estimate, or "1 guess" where costs are whole. Rounding must not carry a cost down to
 * nothing, or up to where the next verdict begins.
 */
export function costFigure(loss: number, exact: boolean, isWhole = false): string {
  if (isWhole) return `${exact ? '' : 'about '}${plural(loss, 'guess')}`;
  const nearEdge = VERDICT_EDGES.find((edge) => loss < edge && loss.toFixed(2) === edge.toFixed(2));
  const under = loss < 0.005 ? 0.01 : nearEdge;
  return under ? `under ${under} guesses` : `${exact ? '' : 'about '}${loss.toFixed(2)} guesses`;
}

/** Of a good guess: "costs only 0.06 guesses". */
export function priceOf({ loss, exact }: { loss: number; exact: boolean }): string {
  if (isMistake(verdictOf(loss))) return 'is best with so few guesses left';
  if (loss < 0.005) return loss === 0 && exact ? 'costs nothing' : 'costs next to nothing';
  return `costs ${costFigure(loss, exact).replace(/^(?=\d)/, 'only ')}`;
}

/** "14%", or "about 14%" for an estimate. Rounding never makes a chance look like a certainty, or like none. */
export function chanceFigure(chance: number, exact: boolean): string {
  if (chance > 0 && chance < 0.01) return 'under 1%';
  if (chance > 0.99 && chance < 1) return 'over 99%';
  return `${exact ? '' : 'about '}${Math.round(chance * 100)}%`;
}
