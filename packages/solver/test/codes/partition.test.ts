import { parseBoard, score } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { boardsUpTo, candidates, check, games, parts } from '../plain.ts';
import { partition } from '../../src/codes/partition.ts';

test('the parts are the candidates grouped by feedback', () => {
  check(games(boardsUpTo(20_000), 1, 3), 60, ({ rules, clues: [{ guess }, ...clues] }) => {
    const expected = parts(candidates(rules, clues), guess)
      .map((part) => ({ ...score(part[0], guess), size: part.length }))
      .sort((a, b) => a.correct - b.correct || a.misplaced - b.misplaced);
    expect(partition(rules, clues, guess)).toEqual(expected);
  });
});

test('on the largest board, one color splits the codes binomially', () => {
  expect(partition(parseBoard('7x10'), [], [0, 0, 0, 0, 0, 0, 0])).toEqual(
    [1, 7, 21, 35, 35, 21, 7, 1].map((ways, correct) => ({ correct, misplaced: 0, size: ways * 9 ** (7 - correct) })),
  );
});
