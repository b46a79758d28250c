import { parseBoard, parseClue, parseCode } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { findContradiction } from './contradiction.ts';

test.each([
  ['classic GBRY=2,0 NNOO=0,0', 'NGGG', [1, 2], 'row 2 has no key pegs, so brown is out'],
  ['classic GBRY=0,2', 'GNBN', [1], 'row 1 has only misplaced pegs, so green is not in slot 1'],
  ['classic GBRY=0,2 BGNN=1,1', 'BGNN', [2], 'you already played it in row 2'],
  ['classic ROBB=1,0', 'YRBB', [1], 'row 1 has two blues but only one key peg, so the code has at most one blue'],
  ['classic RBYY=1,0', 'ORGB', [1], 'row 1 has one key peg, but your guess has two pegs in common with it'],
  ['classic YOBG=1,1', 'GGRO', [1], 'row 1 has one correct peg, but your guess matches it in no slots'],
  ['bulls 2685=1,1', '1364', [1], 'row 1 has two key pegs, but your guess has only one digit in common with it'],
])('%s, then %s', (position, guess, rows, reason) => {
  const [board, ...clues] = position.split(' ');
  const rules = parseBoard(board);
  expect(
    findContradiction(
      rules,
      clues.map((clue) => parseClue(rules, clue)),
      parseCode(rules, guess),
    ),
  ).toEqual({
    rows,
    text: `This cannot be the code: ${reason}.`,
  });
});
