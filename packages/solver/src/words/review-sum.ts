import type { Review } from '../grading/grade-game.ts';

// Only types are imported here, so that a page can draw the sum without loading the search.

export interface SumTerm {
  readonly sign: '' | '+' | '−' | '=';
  readonly value: string;
  readonly label: string;
}

const hundredths = (value: number) => Math.round(value * 100);
const decimal = (count: number) => (count / 100).toFixed(2);

/**
 * Perfect play + your choices ± luck = the guesses taken, plus what is still to go if the game was not won.
 * Luck is worked out from the other terms once they are rounded, so that the figures shown always add up.
 */
export function sumTerms({ par, loss, toGo, rows, dodged }: Review): SumTerm[] {
  const luck = hundredths(par) + hundredths(loss) - hundredths(rows.length) - hundredths(toGo);
  const fortune = luck > 0 ? 'good luck' : luck < 0 ? 'bad luck' : 'luck';
  const terms: SumTerm[] = [
    { sign: '', value: decimal(hundredths(par)), label: 'perfect play' },
    { sign: '+', value: decimal(hundredths(loss)), label: 'your choices' },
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
