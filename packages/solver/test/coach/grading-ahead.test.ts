import { parseBoard, parseCode, score } from '@codebreaker/engine';
import { expect, onTestFinished, test, vi } from 'vitest';
import { dodge } from '../../src/codes/dodge.ts';
import { createReviewer, review } from '../../src/coach/review.ts';
import { Appraiser } from '../../src/search/appraiser.ts';

function gameOf(board, text, dodging = false) {
  const rules = parseBoard(board);
  const [chosen, ...guesses] = text.split(' ').map((code) => parseCode(rules, code));
  const clues = [];
  let secret = chosen;
  for (const guess of guesses) {
    if (dodging) secret = dodge(rules, clues, guess);
    clues.push({ guess, ...score(secret, guess) });
  }
  return { rules, secret, guesses, clues, options: { dodging } };
}

function follow(reviewer, { rules, clues, options }, rows = clues.length - 1) {
  for (let row = 1; row <= rows; row++) reviewer.gradeAhead(rules, clues.slice(0, row), options);
}

const reviewWith = (reviewer, { rules, secret, guesses, options }) =>
  reviewer(rules, secret, guesses, { ...options, hintedRows: [2] });

test.each([
  ['won, with rows that tell nothing', 'classic', 'NOYY GGGG GGGG BBRR GBGB OYNY OYNY NOYY'],
  ['lost', 'classic-g3', 'NOYY GGBR YYNN OYNY'],
  ['estimated', 'super', 'GBRYN OOPPG OOPPG BGGYW RRNNB GBRYN'],
  ['played against the dodger', 'classic', 'GGGG GGBB GGBB RRYY NNOO NONO', true],
])('a game that is %s gets the same review if it was graded row by row', (_, ...setup) => {
  const [game, reviewer] = [gameOf(...setup), createReviewer()];
  follow(reviewer, game);
  expect(reviewWith(reviewer.finishReview, game)).toEqual(reviewWith(review, game));
});

test('so does one that is given up, or that takes the place of another', () => {
  const [game, reviewer] = [gameOf('mini', 'RGB RRW BGY'), createReviewer()];
  for (const followed of [game, gameOf('mini', 'WGB RRW BGY'), gameOf('mini-g3', 'RGB RRW BGY')]) {
    follow(reviewer, followed, 2);
    expect(reviewWith(reviewer.finishReview, game)).toEqual(reviewWith(review, game));
  }
});

test('the winning guess is the only one left to grade', () => {
  const [game, reviewer] = [gameOf('classic', 'NOYY GGBR YYNN NOYY'), createReviewer()];
  follow(reviewer, game);
  const [best, beside] = ['best', 'beside'].map((name) => vi.spyOn(Appraiser.prototype, name));
  onTestFinished(() => vi.restoreAllMocks());
  const { rows } = reviewWith(reviewer.finishReview, game);
  expect(best).not.toHaveBeenCalled();
  expect(new Set(beside.mock.calls.map(([{ codes }]) => codes.length))).toEqual(new Set([rows[2].before]));
});
