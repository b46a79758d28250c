import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyPair, anyRules, damagedText } from '../test/arbitraries.ts';
import {
  formatClue,
  formatCode,
  InputError,
  parseBoard,
  parseClue,
  parseCode,
  parseFeedback,
  parseInvitation,
  parseName,
  requestDaily,
  score,
} from './index.ts';

const [mini, classic, superBoard, bulls] = ['mini', 'classic', 'super', 'bulls'].map((name) => parseBoard(name));

describe('a code', () => {
  test.each([
    'R G B',
    'rgb',
    'r,g,b',
    'R-G-B',
    'Red-Green-Blue',
    'red green blue',
    '🔴🟢🔵',
    '152',
    ' r, g, b. ',
    'r\tg\tb\r',
    '\ufeffrgb',
    'ＲＧＢ',
    'r\u00a0g\u00a0b',
    'redgreenblue',
    'red g 🔵',
    '"RGB"',
    '1 5 2',
    'R – G – B',
    '🔴\ufe0f 🟢 🔵',
  ])('%j is RGB on mini', (text) => {
    expect(parseCode(mini, text)).toEqual([0, 4, 1]);
  });

  test('0 is the tenth color', () => {
    expect(formatCode(parseBoard('3x10'), parseCode(parseBoard('3x10'), '190'))).toBe('GCK');
    expect(parseCode(bulls, '0123')).toEqual([9, 0, 1, 2]);
  });

  test('brown alone is five letters on super, and a color among others', () => {
    expect(formatCode(superBoard, parseCode(superBoard, 'brown'))).toBe('BROWN');
    expect(formatCode(superBoard, parseCode(superBoard, 'brown r r r r'))).toBe('NRRRR');
  });

  test.each([
    [mini, '', 'no code here'],
    [mini, 'RG', '2 pegs, and a code has 3'],
    [mini, 'R X B', '"X" is not a color'],
    [mini, '126', '"6" in "126" is not a color'],
    [parseBoard('4x10'), 'R0GG', 'mixes letters and digits'],
    [bulls, '1123', '1 appears more than once'],
    [mini, 'R'.repeat(1_000_000), 'over 1000 characters'],
  ])('error %# names the cause and what is allowed', (rules, text, cause) => {
    expect(() => parseCode(rules, text)).toThrow(cause);
    expect(() => parseCode(rules, text)).toThrow(`Type ${rules.pegs} of`);
  });
});

describe('feedback', () => {
  test.each(['1,2', '1 2', '1, 2', '12', 'R W W O', 'wwr', 'r,w,w,0'])('%j is 1 correct and 2 misplaced', (text) => {
    expect(parseFeedback(classic, text)).toEqual({ correct: 1, misplaced: 2 });
  });

  test.each([
    ['3,1', 'no other slot'],
    ['3,2', 'each peg counts once'],
    ['RRRRO', '5 pins'],
    ['1', 'is not feedback'],
    ['-1,0', 'is not feedback'],
  ])('%j is refused with the reason', (text, reason) => {
    expect(() => parseFeedback(classic, text)).toThrow(reason);
  });
});

test('a clue reads back as written, in either case', () => {
  fc.assert(
    fc.property(anyPair, ({ rules, secret, guess }) => {
      const clue = { guess, ...score(secret, guess) };
      expect(parseClue(rules, formatClue(rules, clue))).toEqual(clue);
      expect(parseClue(rules, formatClue(rules, clue).toLowerCase())).toEqual(clue);
    }),
  );
});

const now = new Date('2026-06-01T12:00:00Z');

test.each([
  ['codes', parseCode, ['RGB', 'red green blue', '🔴🟢🔵', '1234']],
  ['feedback', parseFeedback, ['1,2', 'R W O']],
  ['clues', parseClue, ['GGBB=1,0', 'RGB=R W O']],
  ['boards', (_, text) => parseBoard(text), ['4x7-norepeats-g12', 'mini']],
  ['names', (_, text) => parseName(text), ['Ada Lovelace']],
  ['dates', (_, text) => requestDaily(now, text), ['2026-02-28']],
  [
    'IDs and links',
    (_, text) => parseInvitation(text, now),
    ['A7RVXE6F4CTK', 'https://a.example/?game=A7RVXE6F4CTK', '?daily=2026-01-31'],
  ],
])('damaged %s give a value or a short, printable error', (_, parse, samples) => {
  fc.assert(
    fc.property(
      anyRules,
      fc.oneof({ arbitrary: damagedText(...samples), weight: 99 }, fc.constant('9 '.repeat(500_000))),
      (rules, text) => {
        try {
          expect(parse(rules, text)).toBeDefined();
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          expect(error.message).toMatch(/^\P{Cc}{10,300}$/u);
        }
      },
    ),
    { numRuns: 2000 },
  );
});
