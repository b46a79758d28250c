import type { Review } from '../grading/grade-game.ts';
import { capitalize } from './grammar.ts';

export interface SumTerm {
  readonly sign: '' | '+' | '−' | '=';
  readonly value: string;
  readonly label: string;
}

const hundredths = (value: number) => Math.round(value * 100);
const decimal = (count: number) => (count / 100).toFixed(2);

/** In hundredths of a guess. Luck is worked out from the other terms once they are rounded, so that they always add up. */
export function shownFigures({ par, loss, toGo, rows }: Review): { cost: number; luck: number } {
  const cost = hundredths(loss);
  return { cost, luck: hundredths(par) + cost - hundredths(rows.length) - hundredths(toGo) };
}

/**
 * A review's `luck` is guesses saved. A player is shown it as guesses added, as a cost is, wherever it appears: plus
 * for bad luck and minus for good.
 */
export function luckTerm(saved: number): SumTerm {
  const luck = hundredths(saved);
  const label = luck > 0 ? 'good luck' : luck < 0 ? 'bad luck' : 'luck';
  return { sign: luck > 0 ? '−' : '+', value: decimal(Math.abs(luck)), label };
}

/**
 * Perfect play + your choices ± luck = the guesses taken, plus what is still to go if the game was not won. Against the
 * dodger there is no luck, and the other terms are whole.
 */
function sumTerms(review: Review): SumTerm[] {
  const { par, loss, toGo, rows, dodged } = review;
  const figure = (value: number) => (dodged ? String(value) : decimal(hundredths(value)));
  const terms: SumTerm[] = [
    { sign: '', value: figure(par), label: 'perfect play' },
    { sign: '+', value: figure(loss), label: 'your choices' },
    ...(dodged ? [] : [luckTerm(shownFigures(review).luck / 100)]),
    { sign: '=', value: String(rows.length), label: rows.length === 1 ? 'guess' : 'guesses' },
  ];
  if (toGo > 0) terms.push({ sign: '+', value: figure(toGo), label: 'still to go' });
  return terms;
}

/** The same terms for a player, one to a line and each with its unit: "Your choices" and "+0.32 guesses". */
export function sumLines(review: Review): { label: string; figure: string }[] {
  return sumTerms(review).map(({ sign, value, label }) => {
    const unit = value === '1' ? 'guess' : 'guesses';
    if (sign === '=') return { label: 'This game', figure: `${value} ${unit}` };
    const shownSign = label === 'still to go' ? '' : sign;
    return { label: capitalize(label), figure: `${review.exact ? '' : 'about '}${shownSign}${value} ${unit}` };
  });
}

/** "4.34 perfect play + 0.32 your choices + 0.34 bad luck = 5 guesses". */
export function describeSum(review: Review): string {
  const sum = sumTerms(review).map(({ sign, value, label }) => `${sign} ${value} ${label}`.trim());
  return sum.join(' ') + (review.exact ? '' : ' (estimated)');
}
