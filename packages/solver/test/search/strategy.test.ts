import { InputError, parseBoard, parseCode } from '@codebreaker/engine';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bestBy, boardsUpTo, candidates, check, cluesOf, exhaustive, games, parts } from '../plain.ts';
import { partition } from '../../src/codes/partition.ts';
import { SolverError } from '../../src/solver-error.ts';
import { expectedGuesses, nextGuess, STRATEGIES } from '../../src/search/strategy.ts';

const classic = parseBoard('classic');

const sum = (numbers) => numbers.reduce((a, b) => a + b);

const RATINGS = {
  knuth: (sizes) => Math.max(...sizes),
  'expected-size': (sizes) => sum(sizes.map((size) => size * size)),
  'most-parts': (sizes) => -sizes.length,
  entropy: (sizes) => sum(sizes.map((size) => size * Math.log(size))),
};

describe('a heuristic', () => {
  test.each(Object.entries(RATINGS))('%s plays the guess that rating every code finds', (strategy, rate) => {
    check(games(boardsUpTo(800), 1, 3), 50, ({ rules, clues }) => {
      const codes = candidates(rules, clues);
      const { guess } = bestBy(rules, codes, (guess) => rate(parts(codes, guess).map((part) => part.length)));
      expect(nextGuess(rules, clues, strategy)).toEqual({ guess, exact: true });
    });
  });

  test('simple plays the lowest code that fits', () => {
    expect(nextGuess(classic, cluesOf(classic, 'GGBB=0,1'), 'simple').guess).toEqual(parseCode(classic, 'BRRR'));
  });

  test('on a small budget comes close to its exact choice, and says that it is not exact', () => {
    const rules = parseBoard('6x6');
    const clues = cluesOf(rules, 'GGBBRY=1,2 GNRRON=1,1');
    const rate = ({ guess }) => RATINGS['expected-size'](partition(rules, clues, guess).map(({ size }) => size));
    const exact = nextGuess(rules, clues, 'expected-size');
    const sampled = nextGuess(rules, clues, 'expected-size', { budget: 5_000_000 });
    expect([exact.exact, sampled.exact]).toEqual([true, false]);
    expect(rate(sampled) / rate(exact)).toBeLessThan(1.05);
  });
});

describe('optimal', () => {
  const caps = fc.constantFrom(Infinity, Infinity, 1, 2, 3, 4);

  function expectExhaustive([{ rules, clues: rows }, within], maxCodes) {
    const [{ guess }, ...clues] = rows;
    const codes = candidates(rules, clues);
    fc.pre(codes.length > 2 && codes.length <= maxCodes);
    const plain = exhaustive(rules);
    const best = bestBy(rules, codes, (guess) => plain.after(codes, guess, within));
    if (best.guess) expect(nextGuess(rules, clues, 'optimal', { within })).toEqual({ guess: best.guess, exact: true });

    for (const [options, total] of [
      [{ within }, best.rating],
      [{ within, guess }, plain.after(codes, guess, within)],
    ]) {
      const ask = () => expectedGuesses(rules, clues, options);
      if (total === Infinity) expect(ask).toThrow(/^No strategy/);
      else expect(ask()).toEqual({ expectedGuesses: total / codes.length, exact: true });
    }
  }

  test('agrees with exhaustive search from any position of a small board', () => {
    check(fc.tuple(games(boardsUpTo(64), 1, 3), caps), 150, (input) => expectExhaustive(input, 36));
  });

  test('agrees with exhaustive search late in a game on a larger board', () => {
    const boards = ['mini', '4x4', '5x3', '2x10', '4x6-norepeats', '5x5-norepeats'].map((key) => parseBoard(key));
    check(fc.tuple(games(boards, 2, 4), caps), 60, (input) => expectExhaustive(input, 14));
  });

  test.each([
    ['GGGG', 6318],
    ['GGBB', 5702],
    ['GGBR', 5625],
    ['GBRY', 5673],
  ])('opening %s on classic takes %i guesses in all', (opening, total) => {
    expect(expectedGuesses(classic, [], { guess: parseCode(classic, opening) })).toEqual({
      expectedGuesses: total / 1296,
      exact: true,
    });
  });

  test.each([
    ['mini', 451 / 125],
    ['classic', 5625 / 1296],
    ['5x5', 13496 / 3125],
    ['4x7', 11228 / 2401],
    ['4x8', 20471 / 4096],
    ['bulls', 26274 / 5040],
  ])('without the budget for a proof, the estimate for %s is close', (board, truth) => {
    const estimate = expectedGuesses(parseBoard(board), [], { budget: 0 });
    expect(estimate.exact).toBe(false);
    expect(Math.abs(estimate.expectedGuesses - truth)).toBeLessThan(0.15);
  });

  test('a cap is never kept by estimate', () => {
    expect(() => nextGuess(parseBoard('super'), [], 'optimal', { within: 7 })).toThrow(/Too many codes are left/);
  });
});

test.each(STRATEGIES)('%s has a guess on the largest board, and none where no code fits', (strategy) => {
  const rules = parseBoard('7x10');
  const clues = cluesOf(rules, 'GBRYNOP=1,3');
  const { guess, exact } = nextGuess(rules, clues, strategy, { budget: 20_000_000 });
  expect(exact).toBe(strategy === 'simple');
  expect(partition(rules, clues, guess).length).toBeGreaterThan(strategy === 'simple' ? 1 : 25);
  expect(() => nextGuess(classic, cluesOf(classic, 'GGGG=0,1'), strategy)).toThrow(SolverError);
});

test.each([
  ['best', {}],
  ['knuth', { within: 5 }],
  ['optimal', { within: 0 }],
  ['optimal', { within: 2.5 }],
  ['optimal', { budget: NaN }],
])('%s with %o is wrong usage', (strategy, options) => {
  expect(() => nextGuess(classic, [], strategy, options)).toThrow(InputError);
});
