import { formatCode, parseBoard, parseCode } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { gradePuzzle, listCandidates } from '../../src/index.ts';
import { puzzleForAnswer } from '../../src/puzzle/for-answer.ts';

function make(board, code, level, seed = 1) {
  const rules = parseBoard(board);
  return { rules, ...puzzleForAnswer(rules, { answer: parseCode(rules, code), level, seed }) };
}

test.each([
  ['lock', '042'],
  ['lock', '777'],
  ['classic', 'RRGG'],
  ['bulls', '4719'],
  ['5-digits-0123456789', '90210'],
])('on %s, only %s fits its riddle of each level', (board, code) => {
  for (const level of [1, 2, 3, 4, 5]) {
    const { rules, clues } = make(board, code, level);
    expect(listCandidates(rules, clues).map((one) => formatCode(rules, one))).toEqual([code]);
    expect(gradePuzzle(rules, clues).level).toBe(level);
    expect(clues.map(({ correct }) => correct)).not.toContain(rules.pegs);
  }
});

test('a seed repeats a riddle, and another gives another', () => {
  expect(make('lock', '042', 2, 5)).toEqual(make('lock', '042', 2, 5));
  expect(make('lock', '042', 2, 6).clues).not.toEqual(make('lock', '042', 2, 5).clues);
});

test('rows have no digit twice where they can do without, though the answer has', () => {
  const { clues } = make('4-digits-0123456789', '4419', 3);
  expect(clues.map(({ guess }) => new Set(guess).size)).toEqual(clues.map(() => 4));
});

test('a level that the board lacks gives the nearest', () => {
  expect(make('2x2', 'GB', 3).level).toBe(1);
  expect(make('2-digits-0123456789', '12', 5).level).toBe(4);
});

test('refuses a board that is too large, a level that is none, and an answer that is not of the board', () => {
  expect(() => make('6-digits-0123456789', '123456', 2)).toThrow(/too large for a puzzle/);
  expect(() => make('lock', '042', 6)).toThrow('from 1 to 5');
  expect(() => puzzleForAnswer(parseBoard('lock'), { answer: [1, 2], level: 1, seed: 1 })).toThrow(/3/);
});
