import { InputError, parseBoard, parseClue, parseCode } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { findConflict, findContradiction, findFacts } from '../../src/index.ts';

test.each([
  ['classic GBRY=2,0 NNOO=0,0', 'NGGG', [1, 2], 'Row 2 has no key pegs. So brown is out.'],
  ['classic GBRY=0,2', 'GNBN', [1], 'Row 1 has no black key peg. So green is not in slot 1.'],
  ['classic GBRY=0,2 BGNN=1,1', 'BGNN', [2], 'Row 2 was this very guess, and it did not win.'],
  ['classic RBYY=1,0', 'ORGB', [1], 'Row 1 has 1 key peg. If this were the code, it would have 2, for red and blue.'],
  ['classic YOBG=1,1', 'GGRO', [1], 'Row 1 has 1 black key peg. If this were the code, it would have none.'],
  ['bulls 2685=1,1', '1364', [1], 'Row 1 has 2 key pegs. If this were the code, it would have 1, for 6.'],
])('%s, then %s', (position, guess, rows, reason) => {
  const [board, ...clues] = position.split(' ');
  const rules = parseBoard(board);
  expect(
    findContradiction(
      rules,
      clues.map((clue) => parseClue(rules, clue)),
      parseCode(rules, guess),
    ),
  ).toMatchObject({
    rows,
    text: `This cannot be the code. ${reason}`,
  });
});

test.each([[[0, 0]], [[0, 3, 0, 9]]])('%j is refused as a guess', (guess) => {
  const rules = parseBoard('classic');
  expect(() => findContradiction(rules, [parseClue(rules, 'GGBR=1,1')], guess)).toThrow(InputError);
});

test.each([
  { guess: [0], correct: 1, misplaced: 0 },
  { guess: [0, 0, 1, 2], correct: -1, misplaced: 1 },
  { guess: [0, 0, 1, 2], correct: 1, misplaced: 0.5 },
])('%j is refused as a clue, also for facts and conflicts', (clue) => {
  const rules = parseBoard('classic');
  expect(() => findContradiction(rules, [clue], [1, 1, 1, 1])).toThrow(InputError);
  expect(() => findFacts(rules, [clue])).toThrow(InputError);
  expect(() => findConflict(rules, [clue])).toThrow(InputError);
});
