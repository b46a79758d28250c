import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyPair, anyRules, damagedText } from '../arbitraries.ts';
import {
  formatClue,
  formatCode,
  InputError,
  parseBoard,
  parseClue,
  parseCode,
  parseFeedback,
  parseInvitation,
  parseSymbols,
  score,
} from '../../src/index.ts';
import { draftRiddle } from '../../src/riddle/riddle.ts';
import { parseName } from '../../src/results/high-score.ts';
import { requestDaily } from '../../src/game-request.ts';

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

  test.each([
    ['lock', '042', '042'],
    ['3-digits-2468', '8 4 2', '842'],
    ['3-letters-abcdef', 'f-a-b', 'FAB'],
    ['4-colors-risb', 'pink grey Gray 🩷', 'ISSI'],
    ['box-blanks', 'r _ g b', 'R_GB'],
    ['box-blanks', 'black blank empty blue', 'K__B'],
    ['3-digits-123-blanks', '1 blank 3', '1_3'],
    ['mini', 'R_G_B', 'RGB'],
  ])('on %s, %j is %s', (key, text, letters) => {
    expect(formatCode(parseBoard(key), parseCode(parseBoard(key), text))).toBe(letters);
  });

  test('brown alone is five letters on super, and a color among others', () => {
    expect(formatCode(superBoard, parseCode(superBoard, 'brown'))).toBe('BROWN');
    expect(formatCode(superBoard, parseCode(superBoard, 'brown r r r r'))).toBe('NRRRR');
  });

  test.each([
    [mini, '', 'no code here'],
    [mini, 'RG', '2 pegs, and a code has 3'],
    [mini, 'R X B', '"X" is not a color'],
    [mini, 'red purple blue', /^"PURPLE" is not a color/],
    [mini, '126', '"6" in "126" is not a color'],
    [parseBoard('4x10'), 'R0GG', 'mixes letters and digits'],
    [parseBoard('3-letters-abcdef'), '123', 'is not a letter'],
    [parseBoard('3-digits-012345'), '126', 'the digits 0 to 5'],
    [bulls, '1123', 'use 1 only once'],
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
    ['3,2', 'only 4 pegs'],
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
  [
    'feedback',
    parseFeedback,
    ['1,2', 'R W O', '1A2B', '+1 -2', '●○○', 'two digits are right but only one is in its place'],
  ],
  ['clues', parseClue, ['GGBB=1,0', 'RGB=R W O', '6 8 2 -> 1 bull', 'R_GB xoo']],
  ['boards', (_, text) => parseBoard(text), ['4x7-norepeats-g12', 'mini', '4-colors-risb-blanks', '3-digits-012']],
  ['symbols', (_, text) => parseBoard('box', { symbols: parseSymbols(text) }), ['0-9', 'A-F', 'red, pink and gray']],
  [
    'riddles',
    (_, text) => draftRiddle(text),
    ['Title\n1. 682: nothing is correct\n2. 614 0,1', 'R_GB=1,1\nred red pink blue xo'],
  ],
  ['names', (_, text) => parseName(text), ['Ada Lovelace']],
  ['dates', (_, text) => requestDaily(now, text), ['2026-02-28']],
  [
    'IDs and links',
    (_, text) => parseInvitation(text, now),
    ['A7RVXE6F4CTK', 'T4HWW6ZPJN8XTB5E', 'https://a.example/?game=A7RVXE6F4CTK', '?daily=2026-01-31'],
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
