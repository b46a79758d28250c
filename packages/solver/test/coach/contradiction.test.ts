import { parseBoard, parseClue, parseCode } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { findContradiction } from '../../src/coach/contradiction.ts';

test.each([
  ['classic GBRY=2,0 NNOO=0,0', 'NGGG', [1, 2], 'Row 2 has no key pegs, so brown is out.'],
  ['classic GBRY=0,2', 'GNBN', [1], 'Row 1 has no black key peg, so green is not in slot 1.'],
  ['classic GBRY=0,2 BGNN=1,1', 'BGNN', [2], 'It is the same as row 2, and that row has only one black key peg.'],
  [
    'classic RBYY=1,0',
    'ORGB',
    [1],
    'If this were the code, row 1 would have two key pegs, for red and blue, but it has only one.',
  ],
  ['classic YOBG=1,1', 'GGRO', [1], 'If this were the code, row 1 would have no black key pegs, but it has one.'],
  ['bulls 2685=1,1', '1364', [1], 'If this were the code, row 1 would have one key peg, for the 6, but it has two.'],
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
