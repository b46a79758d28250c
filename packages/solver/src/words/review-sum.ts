import { formatNumber, list, say, type Sentence } from '@codebreaker/messages';
import type { Review } from '../grading/grade-game.ts';
import { estimated } from './figures.ts';

type Totals = Pick<Review, 'par' | 'loss' | 'toGo' | 'exact' | 'dodged'> & { readonly rows: readonly unknown[] };

const hundredths = (value: number) => Math.round(value * 100);

/** In hundredths of a guess. Luck is worked out from the other terms once they are rounded, so that they always add up. */
export function shownFigures({ par, loss, toGo, rows }: Totals): { cost: number; luck: number } {
  const cost = hundredths(loss);
  return { cost, luck: hundredths(par) + cost - hundredths(rows.length) - hundredths(toGo) };
}

/**
 * Perfect play + your choices ± luck = the guesses taken, plus what is still to go if the game was not won. A review's `luck` is
 * guesses saved, but a player is shown it as guesses added, as a cost is. Against the dodger there is none, and the rest is whole.
 */
function termsOf(review: Totals) {
  const { par, loss, toGo, rows, dodged } = review;
  const { luck } = shownFigures(review);
  const term = (
    name: 'par' | 'choices' | 'luck' | 'goodLuck' | 'badLuck' | 'game' | 'toGo',
    sign: string,
    value: number,
  ) => {
    const isWhole = Boolean(dodged) || name === 'game';
    return { name, sign, isWhole, count: hundredths(value) / 100 };
  };
  return [
    term('par', '', par),
    term('choices', '+', loss),
    ...(dodged
      ? []
      : [term(luck > 0 ? 'goodLuck' : luck < 0 ? 'badLuck' : 'luck', luck > 0 ? '−' : '+', Math.abs(luck) / 100)]),
    term('game', '=', rows.length),
    ...(toGo > 0 ? [term('toGo', '+', toGo)] : []),
  ];
}

/** One term to a line, each with its unit: "Your choices" and "+0.32 guesses". */
export function sumLines(review: Totals): { label: Sentence; figure: Sentence }[] {
  return termsOf(review).map(({ name, sign, isWhole, count }) => {
    const guesses = isWhole ? say('common.guesses', { count }) : say('review.guesses', { cost: count });
    const figure = say('review.sum.signed', { sign: name === 'game' || name === 'toGo' ? '' : sign, guesses });
    return { label: say(`review.sum.${name}`), figure: estimated(figure, review.exact || name === 'game') };
  });
}

/** "4.34 perfect play + 0.32 your choices + 0.34 bad luck = 5 guesses". */
export function sumInALine(review: Totals): Sentence {
  const terms = termsOf(review).flatMap(({ name, sign, isWhole, count }) => [
    sign,
    name === 'game'
      ? say('common.guesses', { count })
      : say('review.sum.term', { name, figure: formatNumber(count, isWhole ? 0 : 2) }),
  ]);
  const sum = list('spaces', terms);
  return review.exact ? sum : say('common.aside', { main: sum, aside: say('review.estimated') });
}
