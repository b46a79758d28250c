import type { Review } from '../grading/grade-game.ts';

// Only types are imported here, so that a page can draw the sum without loading the search.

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

/** Perfect play + your choices ± luck = the guesses taken, plus what is still to go if the game was not won. */
export function sumTerms(review: Review): SumTerm[] {
  const { par, toGo, rows, dodged } = review;
  const { cost, luck } = shownFigures(review);
  const fortune = luck > 0 ? 'good luck' : luck < 0 ? 'bad luck' : 'luck';
  const terms: SumTerm[] = [
    { sign: '', value: decimal(hundredths(par)), label: 'perfect play' },
    { sign: '+', value: decimal(cost), label: 'your choices' },
    { sign: luck > 0 ? '−' : '+', value: decimal(Math.abs(luck)), label: dodged ? 'the dodging' : fortune },
    { sign: '=', value: String(rows.length), label: rows.length === 1 ? 'guess' : 'guesses' },
  ];
  if (toGo > 0) terms.push({ sign: '+', value: decimal(hundredths(toGo)), label: 'still to go' });
  return terms;
}

/** "4.34 perfect play + 0.32 your choices + 0.34 bad luck = 5 guesses". */
export function describeSum(review: Review): string {
  const sum = sumTerms(review).map(({ sign, value, label }) => `${sign} ${value} ${label}`.trim());
  return sum.join(' ') + (review.exact ? '' : ' (estimated)');
}
