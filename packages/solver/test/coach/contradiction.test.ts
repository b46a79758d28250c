import { parseBoard, parseClue, parseCode } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { findContradiction } from '../../src/index.ts';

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
