import { parseBoard, parseClue } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { findConflict } from './conflict.ts';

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
  expect(conflictIn('mini RRR=0,1')).toEqual({
    conflict: [1],
    fixes: [0, 1, 2, 3].map((correct) => ({ row: 1, correct, misplaced: 0 })),
    text: 'Row 1 cannot be right: it is all red, so none of its pegs can be misplaced.',
  });
});

test('no single change mends a mistake that was made twice', () => {
  expect(conflictIn('classic GGGG=0,1 GGGG=0,1')).toMatchObject({ conflict: [1], fixes: [] });
});

test('feedback that no board allows is explained', () => {
  expect(findConflict(parseBoard('classic'), [{ guess: [0, 1, 2, 3], correct: 3, misplaced: 1 }]).text).toBe(
    'Row 1 cannot be right: with three pegs in place, the last one has no other slot to belong in.',
  );
});

test.each([
  ['4x5-norepeats GBRY=1,0', 'with five colors and no repeats, every guess earns at least three key pegs'],
  ['2x2 GB=0,0', 'it plays every color, so it must earn a key peg'],
  ['classic GGGB=0,3', 'no code gives that guess 0 correct, 3 misplaced'],
  ['classic ORNG=1,1 ORNG=0,2', 'they give the same guess different feedback'],
  ['bulls 1234=1,0 1243=2,0', 'they play the same digits, yet row 1 has one key peg and row 2 has two'],
  [
    'classic GRYR=1,1 RRYR=0,0',
    'order aside, they differ by only one peg, yet row 1 has two key pegs and row 2 has none',
  ],
  ['classic NRRG=2,0 GRRG=0,1', 'they differ only in slot 1, yet row 1 has two correct pegs and row 2 has none'],
  ['classic GBRY=3,0 BGNO=2,0', 'they differ in every slot, so they cannot hold five correct pegs between them'],
  [
    'classic GGBB=2,1 RRYY=1,1',
    'they share no color and hold five key pegs between them, but the code has only four pegs',
  ],
  [
    'classic OONN=0,2 YBOO=1,1 OBOO=2,0',
    'row 1 has only misplaced pegs, so orange is not in slot 1; ' +
      'but rows 2 and 3 differ only in slot 1, and row 3 has one more correct peg, so slot 1 is orange',
  ],
])('%s: %s', (clues, reason) => {
  expect(conflictIn(clues).text.split(' be right: ')[1]).toBe(`${reason}.`);
});

test('without a short reason, the rows are named', () => {
  expect(conflictIn('classic GRYR=0,1 RRYR=0,0 NGBG=1,1 BOOG=2,0').text).toBe('Rows 1, 3 and 4 cannot all be right.');
});
