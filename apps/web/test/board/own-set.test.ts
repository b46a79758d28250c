import { parseBoard } from '@codebreaker/engine';
import { NAMED_BOARDS } from '@codebreaker/engine/rules';
import { expect, test } from 'vitest';
import { rulesOf, setOf, withCount } from '../../src/board/own-set.ts';

const keyAfter = (board, change) => rulesOf({ ...setOf(parseBoard(board)), ...change }).key;

test.each([...NAMED_BOARDS, 'box-blanks', '4x10-norepeats-g8', '4-letters-abcdef'])(
  'an untouched form gives %s back',
  (key) => {
    expect(keyAfter(key, {})).toBe(key);
  },
);

test.each([
  ['bulls', { limit: '8' }, 'bulls-g8'],
  ['mini', { limit: '5' }, 'mini-g5'],
  ['box', { blanks: true }, 'box-blanks'],
  ['super', { pegs: 4 }, '4x8-g12'],
  ['4x6-norepeats-g8', { letters: 'GBRYNI' }, '4-colors-rinbyg-norepeats-g8'],
])('on %s, %j changes nothing else, and gives %s', (board, change, key) => {
  expect(keyAfter(board, change)).toBe(key);
});

test('another number of colors keeps those that were chosen', () => {
  expect([2, 5].map((count) => withCount('color', 'ISG', count))).toEqual(['IS', 'ISGBR']);
});
