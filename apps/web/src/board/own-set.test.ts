import { NAMED_BOARDS, parseBoard } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { firstLetters, rulesOf, setOf } from './own-set.ts';

function keyAfter(board, change) {
  const rules = parseBoard(board);
  return rulesOf({ ...setOf(rules), ...change }, rules).key;
}

test.each([...NAMED_BOARDS, 'box-blanks', '4x10-norepeats-g8', '4-letters-abcdef'])(
  'an untouched form gives %s back',
  (key) => {
    expect(keyAfter(key, {})).toBe(key);
  },
);

test.each([
  ['bulls', { asked: { limit: '8' } }, 'bulls-g8'],
  ['mini', { asked: { limit: '5' } }, 'mini-g5'],
  ['box', { blanks: true }, 'box-blanks'],
  ['super', { pegs: 4 }, '4x8'],
  ['4x10-norepeats-g8', { letters: firstLetters('color', 7) }, '4x7'],
  ['bulls', { kind: 'color', letters: firstLetters('color', 6) }, 'classic'],
  ['super', { pegs: 4, asked: { limit: '9', repeats: false } }, '4x8-norepeats-g9'],
])('on %s, %j gives %s', (board, change, key) => {
  expect(keyAfter(board, change)).toBe(key);
});
