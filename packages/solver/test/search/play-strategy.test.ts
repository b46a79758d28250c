import { InputError, parseBoard, parseCode, score } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { allCodes } from '../plain.ts';
import { playStrategy } from '../../src/search/play-strategy.ts';
import { SolverError } from '../../src/solver-error.ts';
import { nextGuess, STRATEGIES } from '../../src/search/strategy.ts';

const classic = parseBoard('classic');

test.each([
  ['simple', 'classic', 7471, 9, '1111'],
  ['knuth', 'classic', 5801, 5, '1122'],
  ['expected-size', 'classic', 5696, 6, '1123'],
  ['most-parts', 'classic', 5668, 6, '1123'],
  ['entropy', 'classic', 5722, 6, '1234'],
  ['optimal', 'classic', 5625, 6, '1123'],
  ['simple', 'bulls', 28024, 9, '1234'],
  ['knuth', 'bulls', 27139, 7, '1234'],
])('%s on %s takes %i guesses, at worst %i, opening %s', (strategy, board, total, worst, opening) => {
  const rules = parseBoard(board);
  expect(playStrategy(rules, strategy)).toMatchObject({ total, worst, opening: parseCode(rules, opening) });
});

test.each([
  ['mini', 451],
  ['4x4', 905],
  ['5x4', 3954],
  ['5x5', 13496],
  ['4x7', 11228],
])('optimal on %s takes %i guesses', (board, total) => {
  expect(playStrategy(parseBoard(board), 'optimal').total).toBe(total);
});

test.each([
  ['super', '11223', 183775],
  ['6x6', '111234', 248146],
])('knuth on %s opening %s takes %i guesses, at worst 7', (board, opening, total) => {
  const rules = parseBoard(board);
  expect(playStrategy(rules, 'knuth', { opening: parseCode(rules, opening) })).toMatchObject({ total, worst: 7 });
});

test('the histogram counts the secrets broken by each guess', () => {
  expect(playStrategy(classic, 'knuth')).toMatchObject({ secrets: 1296, histogram: [1, 6, 62, 533, 694] });
});

test.each(STRATEGIES)('the tree of %s is what playing each secret guess by guess gives', (strategy) => {
  for (const rules of [parseBoard('mini'), parseBoard('3x5-norepeats'), parseBoard('2x2-norepeats')]) {
    const histogram = [];
    for (const secret of allCodes(rules)) {
      const clues = [];
      while (clues.at(-1)?.correct !== rules.pegs) {
        const { guess } = nextGuess(rules, clues, strategy);
        clues.push({ guess, ...score(secret, guess) });
      }
      histogram[clues.length - 1] = (histogram[clues.length - 1] ?? 0) + 1;
    }
    expect(playStrategy(rules, strategy).histogram).toEqual(Array.from(histogram, (count) => count ?? 0));
  }
});

test('a cap is kept, or reported as out of reach', () => {
  expect(playStrategy(classic, 'optimal', { within: 5 })).toMatchObject({ total: 5626, worst: 5 });
  expect(playStrategy(classic, 'optimal', { within: 999 })).toMatchObject({ total: 5625, worst: 6 });
  expect(() => playStrategy(classic, 'optimal', { within: 4 })).toThrow(
    new SolverError('No strategy breaks every code within 4 guesses. Allow more guesses.'),
  );
  expect(() => playStrategy(classic, 'optimal', { within: 5, opening: [0, 0, 0, 0] })).toThrow(/start with another/);
  expect(() => playStrategy(parseBoard('2x2-norepeats'), 'optimal', { within: 1 })).toThrow(SolverError);
  expect(() => playStrategy(classic, 'knuth', { within: 5 })).toThrow(InputError);
});

test.each([
  ['optimal', 'super'],
  ['optimal', '7x7-norepeats'],
  ['knuth', '6x8'],
  ['simple', '7x10'],
])('%s on %s is refused, with what to try', (strategy, board) => {
  const play = () => playStrategy(parseBoard(board), strategy);
  expect(play).toThrow(SolverError);
  expect(play).toThrow(/\. Try /);
});

test.each([
  ['optimal', '5x5'],
  ['entropy', '5x6'],
  ['deep', '4x7'],
])('the progress of %s on %s rises to 1, and its listener may use the solver', (strategy, board) => {
  const fractions = [];
  const result = playStrategy(parseBoard(board), strategy, {
    onProgress(fraction) {
      fractions.push(fraction);
      nextGuess(parseBoard('mini'), [], 'entropy');
    },
  });
  expect(fractions.length).toBeGreaterThan(2);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBe(1);
  expect(result).toEqual(playStrategy(parseBoard(board), strategy));
});

test('a listener stops the work by throwing', () => {
  const onProgress = () => {
    throw new Error('Stop');
  };
  expect(() => playStrategy(parseBoard('bulls'), 'optimal', { onProgress })).toThrow('Stop');
});
