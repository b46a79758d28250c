import { parseBoard, parseClue, parseCode } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { findContradiction } from './contradiction.ts';

test.each([
  [
    'classic GBRY=2,0 NNOO=0,0',
    'NGGG',
    [1, 2],
    'Row 2 has no key pegs, so none of its colors is in the code: brown is out.',
  ],
  [
    'classic GBRY=0,2',
    'GNBN',
    [1],
    'Row 1 has no black key peg, so none of its pegs is in the right slot: green is not in slot 1.',
  ],
  ['classic GBRY=0,2 BGNN=1,1', 'BGNN', [2], 'You already played it in row 2.'],
  [
    'classic RBYY=1,0',
    'ORGB',
    [1],
    'Your guess shares a red and a blue with row 1. If it were the code, that row would have two key pegs, but it has only one.',
  ],
  [
    'classic YOBG=1,1',
    'GGRO',
    [1],
    'Your guess matches row 1 in no slot. If it were the code, that row would have no black key pegs, but it has one.',
  ],
  [
    'bulls 2685=1,1',
    '1364',
    [1],
    'Your guess shares a 6 with row 1. If it were the code, that row would have one key peg, but it has two.',
  ],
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
