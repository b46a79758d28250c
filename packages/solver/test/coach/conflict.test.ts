import { InputError, parseBoard, parseClue } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { findConflict } from '../../src/coach/conflict.ts';
import { findFacts } from '../../src/coach/facts.ts';

function conflictIn(text) {
  const [board, ...clues] = text.split(' ');
  const rules = parseBoard(board);
  return findConflict(
    rules,
    clues.map((clue) => parseClue(rules, clue)),
  );
}

test('an empty board has no conflict', () => {
  expect(conflictIn('classic')).toBeUndefined();
});

test('one row can conflict by itself', () => {
  expect(conflictIn('mini RRR=0,1')).toMatchObject({
    conflict: [1],
    fixes: [0, 1, 2, 3].map((correct) => ({ row: 1, correct, misplaced: 0 })),
    verdict: 'Row 1 cannot be right.',
    steps: [{ rows: [1], given: [], impossible: true }],
  });
});

test('no single change mends a mistake that was made twice', () => {
  expect(conflictIn('classic GGGG=0,1 GGGG=0,1')).toMatchObject({ conflict: [1], fixes: [] });
});

test('feedback that no board allows is explained', () => {
  expect(findConflict(parseBoard('classic'), [{ guess: [0, 1, 2, 3], correct: 3, misplaced: 1 }]).text).toBe(
    'Row 1 cannot be right. With three pegs in place, the last peg of row 1 has nowhere to move, ' +
      'so it cannot earn any white key peg.',
  );
});

test.each([
  ['4x5-norepeats GBRY=1,0', 'The code has three pegs that row 1 lacks, but only a brown is left.'],
  ['classic ORNG=1,1 ORNG=0,2', 'Rows 1 and 2 are the same guess, but their black key pegs differ.'],
  ['bulls 1234=1,0 1243=2,0', 'Rows 1 and 2 have the same pegs, but their numbers of key pegs differ.'],
  ['classic GRYR=2,1 RRYR=1,0', 'two key pegs fewer, but that change can make a difference of only one.'],
  ['classic NRRG=2,0 GRRG=0,1', 'two black key pegs fewer, but that change can make a difference of only one.'],
  ['classic GBRY=3,0 BGNO=2,0', 'have five black key pegs in all, but there are only four slots.'],
  ['classic GGBB=2,1 RRYY=1,1', 'have five key pegs in all, but the code has only four pegs.'],
])('%s takes one step: %s', (clues, ending) => {
  expect(conflictIn(clues).steps.map(({ text }) => text.slice(-ending.length))).toEqual([ending]);
});

test.each([findConflict, findFacts])('%o refuses a malformed guess', (find) => {
  for (const guess of [
    [0, 1, 2],
    [0, 1, 2, 6],
    [0, 1, 2, -1],
    [0, 1, 2, 0.5],
  ]) {
    expect(() => find(parseBoard('classic'), [{ guess, correct: 0, misplaced: 0 }])).toThrow(InputError);
  }
  expect(() => find(parseBoard('bulls'), [{ guess: [1, 1, 2, 3], correct: 0, misplaced: 0 }])).toThrow(InputError);
});
