import { parseBoard } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { onBoard, readSheet, riddleSheet, writeSheet } from '../../src/solver/sheet.ts';

const moved = (sheet, board) => onBoard(sheet, parseBoard(board));

test.each([
  ['classic', 'GBRY=1,0 NNOO=0,1 YYRG=0,2', 'box', 'GBRY=1,0 YYRG=0,2', [2]],
  ['lock', '123=1,0', 'mini', '', [1]],
])('rows on %s, %s, are on %s only %j', (board, rows, other, kept, lost) => {
  const result = moved(readSheet({ board, rows }).sheet, other);
  expect([writeSheet(result.sheet).rows, result.lost]).toEqual([kept, lost]);
});

test("a riddle's legal rows outlast a reload, and the others return with its own board", () => {
  const own = '4-digits-0123456789';
  const { sheet } = moved(riddleSheet('1123 1A0B\n4567 0A1B', parseBoard(own)), 'bulls');
  const reloaded = readSheet(writeSheet(sheet)).sheet;
  expect(writeSheet(reloaded).rows).toBe('4567=0,1');
  expect(writeSheet(moved(reloaded, own).sheet).rows).toBe('1123=1,0 4567=0,1');
});
