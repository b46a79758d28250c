import { InputError, parseBoard, parseClue, formatCode } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { playStrategy } from '../../src/search/play-strategy.ts';
import { nextGuess } from '../../src/search/strategy.ts';

test.each([
  ['classic', 5625, 5],
  ['5x5', 13496, 10],
  ['bulls', 26274, 40],
])('deep on %s comes close to the optimum of %i', (board, optimum, margin) => {
  const { total } = playStrategy(parseBoard(board), 'deep');
  expect(total).toBeGreaterThanOrEqual(optimum);
  expect(total).toBeLessThanOrEqual(optimum + margin);
});

test('more effort finds a lower total, and is for deep alone', () => {
  const rules = parseBoard('lock');
  expect(playStrategy(rules, 'deep', { effort: 3 }).total).toBeLessThan(playStrategy(rules, 'deep').total);
  for (const effort of [0, 1.5, 101, NaN]) expect(() => playStrategy(rules, 'deep', { effort })).toThrow(InputError);
  expect(() => playStrategy(rules, 'knuth', { effort: 1 })).toThrow(InputError);
});

test('a choice depends on its position alone, so nextGuess follows the tree', () => {
  const rules = parseBoard('classic');
  const { tree } = playStrategy(rules, 'deep', { tree: true });
  function check(node, clues) {
    const { guess, exact } = nextGuess(rules, clues, 'deep');
    expect([formatCode(rules, guess), exact]).toEqual([node.guess, true]);
    if (clues.length === 2) return;
    for (const [feedback, next] of Object.entries(node.next)) {
      check(next, [...clues, parseClue(rules, `${node.guess}=${feedback}`)]);
    }
  }
  check(tree, []);
});
