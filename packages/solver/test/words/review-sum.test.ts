import { textOf } from '@codebreaker/messages';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check } from '../plain.ts';
import { describeSum } from '../../src/index.ts';
import { sumLines } from '../../src/words/review-sum.ts';

const reviewWith = (par, loss, guesses, toGo = 0, exact = true) => {
  return { par, loss, luck: par + loss - guesses - toGo, toGo, exact, rows: Array(guesses) };
};

test.each([
  [reviewWith(4.3403, 0.3211, 5), '4.34 perfect play + 0.32 your choices + 0.34 bad luck = 5 guesses'],
  [reviewWith(3.608, 0, 1), '3.61 perfect play + 0.00 your choices − 2.61 good luck = 1 guess'],
  [reviewWith(3.608, 0, 0, 3.608), '3.61 perfect play + 0.00 your choices + 0.00 luck = 0 guesses + 3.61 still to go'],
  [reviewWith(5.5, 1, 7, 0, false), '5.50 perfect play + 1.00 your choices + 0.50 bad luck = 7 guesses (estimated)'],
])('the sum in words, %#', (review, text) => {
  expect(describeSum(review)).toBe(text);
});

test('the rounded terms add up, and luck stays true to within their rounding', () => {
  const amount = fc.nat(9_000_000).map((millionths) => millionths / 1e6);
  check(fc.tuple(amount, amount, fc.nat(12), amount), 500, (figures) => {
    const review = reviewWith(...figures);
    const [par, loss, luck, guesses, toGo = 0] = sumLines(review).map(({ figure }) =>
      Math.round(100 * parseFloat(textOf(figure).replace('−', '-'))),
    );
    expect(par + loss + luck - guesses - toGo).toBe(0);
    expect(Math.abs(luck / 100 + review.luck)).toBeLessThan(0.0151);
  });
});
