import { parseBoard, parseCode } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { cluesOf } from '../plain.ts';
import { positionAfter } from '../../src/codes/position.ts';
import { pack } from '../../src/kernel/packed.ts';
import { Appraiser, coachBudget } from '../../src/search/appraiser.ts';

function appraise(board, clues, guess, work = coachBudget(parseBoard(board), 'advice')) {
  const rules = parseBoard(board);
  const position = positionAfter(rules, clues ? cluesOf(rules, clues) : []);
  const appraiser = new Appraiser(work);
  const best = appraiser.best(position);
  const played = appraiser.beside(position, pack(rules, parseCode(rules, guess)), best);
  return { exact: best.exact, best: best.total / position.codes.length, played: played.total / position.codes.length };
}

test.each([
  ['super', '73878=1,2 37825=2,2', '62288'],
  ['super', '85432=0,1 16483=0,2 78811=1,1', '84762'],
  ['bulls', '6215=0,3', '2691'],
])('on %s after %s, estimates are close to the proofs, and never below them', (board, clues, guess) => {
  const [estimate, proof] = [appraise(board, clues, guess), appraise(board, clues, guess, Infinity)];
  expect([estimate.exact, proof.exact]).toEqual([false, true]);
  expect(estimate.best).toBeGreaterThanOrEqual(proof.best);
  expect(estimate.played).toBeGreaterThanOrEqual(proof.played);
  expect(estimate.best).toBeLessThan(proof.best + 0.04);
  expect(Math.abs(estimate.played - estimate.best - (proof.played - proof.best))).toBeLessThan(0.05);
});

test.each([
  ['bulls', '9517', 26274 / 5040],
  ['super', '87765', 178564 / 32768],
])('the start of %s is valued near the best known play, and alike under other names', (board, twin, known) => {
  const { best, played } = appraise(board, '', twin);
  expect(Math.abs(best - known)).toBeLessThan(0.04);
  expect(played).toBe(best);
});
