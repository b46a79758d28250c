import { expect, test } from 'vitest';
import { formatNumber, list, partsOf, say, textOf, WordedError } from '../src/index.ts';

const RED = { letter: 'R', name: 'Red' };
const SIX = { letter: '6', name: '6' };
const pegs = (...colors) => ({ code: colors.map((_, at) => at), colors });

test('a count takes its plural form and its separators', () => {
  expect([1, 2, 1296].map((count) => textOf(say('common.guesses', { count })))).toEqual([
    '1 guess',
    '2 guesses',
    '1,296 guesses',
  ]);
  expect([formatNumber(4.336, 2), formatNumber(5, 1)]).toEqual(['4.34', '5.0']);
});

test('a list joins its last item apart, and leaves out what is missing', () => {
  const lists = [list('and', []), list('and', [0]), list('or', [1, false, 2]), list('and', [1, 2, undefined, 3])];
  expect(lists.map((one) => textOf(one))).toEqual(['', '0', '1 or 2', '1, 2 and 3']);
});

test('pegs stay pegs within a sentence, and have a name for where they cannot be drawn', () => {
  expect(partsOf(list('or', [pegs(RED), pegs(SIX), pegs(RED, RED)]))).toEqual([
    { ...pegs(RED), name: 'red' },
    ', ',
    { ...pegs(SIX), name: '6' },
    ' or ',
    { ...pegs(RED, RED), name: 'RR' },
  ]);
});

test.each([
  [{ correct: 1, misplaced: 2 }, '1 black key peg and 2 white key pegs', '1 R pin and 2 W pins'],
  [{ correct: 0, misplaced: 0 }, 'no key pegs', 'no pins'],
  [{ correct: 1, misplaced: 0, isKind: true }, 'black key peg', 'R pin'],
])('key pegs %o are named as each app shows them', (keyPegs, asPegs, asPins) => {
  expect([textOf(keyPegs), textOf(keyPegs, 'pins')]).toEqual([asPegs, asPins]);
});

test("a player's text is never read as a message", () => {
  expect(textOf(list('and', ['{count}', "<b>'{#"]))).toBe("{count} and <b>'{#");
});

test('a missing value or message is an error', () => {
  expect(() => textOf(say('common.guesses', {}))).toThrow('count');
  expect(() => textOf(say('common.unwritten'))).toThrow('common.unwritten');
});

test('an error carries its sentence, and reads as English', () => {
  const error = new WordedError(say('common.guesses', { count: 2 }));
  expect(error.sentence).toEqual({ key: 'common.guesses', values: { count: 2 } });
  expect(error.message).toBe('2 guesses');
  expect(error.stack).toContain('2 guesses');
});
