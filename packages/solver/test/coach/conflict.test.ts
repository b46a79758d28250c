import { InputError, parseBoard, parseClue } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { findConflict } from '../../src/index.ts';
import { findFacts } from '../../src/index.ts';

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
    'Row 1 cannot be right. Row 1 says that a peg has to move, but it has no other slot to move to. So this cannot be.',
  );
});

test.each([
  ['4x5-norepeats GBRY=1,0', 'Only brown is left for those 3 slots.'],
  ['classic ORNG=1,1 ORNG=0,2', 'Rows 1 and 2 are the same guess. Row 1 has 1 black key peg more.'],
  ['bulls 1234=1,0 1243=2,0', 'Order aside, row 2 is row 1. It has 1 key peg more.'],
  ['classic GRYR=2,1 RRYR=1,0', 'with red in place of green. It has 2 key pegs fewer.'],
  ['classic NRRG=2,0 GRRG=0,1', 'differ only in slot 1. Row 1 has 2 black key pegs more.'],
  ['classic GBRY=3,0 BGNO=2,0', 'differ in every slot, and have 5 black key pegs between them.'],
  ['classic GGBB=2,1 RRYY=1,1', 'That makes 5, and the code has only 4.'],
])('%s takes one step: %s', (clues, reason) => {
  expect(conflictIn(clues).steps.map(({ text }) => text)).toEqual([expect.stringContaining(reason)]);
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
