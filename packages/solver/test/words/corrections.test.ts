import { expect, test } from 'vitest';
import { describeConflict } from '../../src/words/corrections.ts';

test('a swap of the counts comes first, then one key peg off, and the rows follow their likeliest slip', () => {
  const clues = [
    { guess: [0, 1, 2, 3], correct: 0, misplaced: 0 },
    { guess: [1, 1, 2, 2], correct: 2, misplaced: 0 },
  ];
  const fixes = ['1 0 2', '1 1 0', '2 0 0', '2 0 2', '2 1 1'].map((text) => {
    const [row, correct, misplaced] = text.split(' ').map(Number);
    return { row, correct, misplaced };
  });
  const offered = describeConflict(clues, fixes).rows.flatMap(({ row, options }) =>
    options.map(({ correct, misplaced, isSwap }) => `${row}: ${correct},${misplaced}${isSwap ? ' swap' : ''}`),
  );
  expect(offered).toEqual(['2: 0,2 swap', '2: 1,1', '2: 0,0', '1: 1,0', '1: 0,2']);
});
