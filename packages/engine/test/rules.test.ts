import { textOf } from '@codebreaker/messages';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyRules, anySymbols } from './arbitraries.ts';
import { countCodes } from '../src/code.ts';
import { nameBoard } from '../src/words/board.ts';
import { parseBoard, parseSymbols, randomCode, seededRandom } from '../src/index.ts';

test.each([
  ['mini', 3, 'RBWYG', 10, 125],
  ['classic', 4, 'GBRYNO', 999, 1296],
  ['super', 5, 'GBRYNOPW', 12, 32768],
  ['bulls', 4, '1234567890', 999, 5040],
  ['box', 4, 'RBYGWK', 10, 1296],
  ['lock', 3, '0123456789', 999, 1000],
  ['box-blanks', 4, 'RBYGWK_', 10, 2401],
  ['4x6-blanks', 4, 'GBRYNO_', 999, 2401],
  // Stored games and IDs number the colors in these orders.
  ['2-colors-kwgycbpsno', 2, 'ONSPBCYGWK', 999, 100],
  ['4-colors-bsir', 4, 'RISB', 999, 256],
  ['4-colors-bgrwy', 4, 'RBWYG', 999, 625],
  ['7x10', 7, 'GBRYNOPWCK', 999, 10_000_000],
])('%s has its pegs, colors and limit', (name, pegs, letters, limit, codes) => {
  const rules = parseBoard(name);
  expect([rules.pegs, rules.colors.map(({ letter }) => letter).join(''), rules.limit]).toEqual([pegs, letters, limit]);
  expect(countCodes(rules)).toBe(codes);
});

test.each([
  ['4x6', {}, 'classic'],
  [' 4×6 ', {}, 'classic'],
  ['CLASSIC', { limit: 999 }, 'classic'],
  ['classic', { limit: 10 }, '4x6-g10'],
  ['classic-g10', {}, '4x6-g10'],
  ['5x8', { limit: 12 }, 'super'],
  ['super', { limit: 999 }, '5x8'],
  ['4x7', { repeats: false, limit: 12 }, '4x7-norepeats-g12'],
  ['3x5', { limit: 10 }, '3x5-g10'],
  ['mini', { repeats: false }, 'mini-norepeats'],
  ['mini', { limit: 999 }, 'mini-g999'],
  ['bulls', { repeats: false }, 'bulls'],
  ['bulls', { limit: 7 }, 'bulls-g7'],
  ['bulls', { repeats: true }, '4-digits-0123456789'],
  ['bulls', { pegs: 3 }, 'lock-norepeats'],
  ['lock', { pegs: 4, repeats: false }, 'bulls'],
  ['classic', { pegs: 5 }, '5x6'],
  ['super', { blanks: true }, '5x8-blanks-g12'],
  ['box-blanks', { blanks: false }, 'box'],
  ['box-blanks', { symbols: parseSymbols('1-6') }, '4-digits-123456-blanks-g10'],
  ['4x7', { symbols: parseSymbols('black white green yellow blue red'), limit: 10 }, 'box'],
  ['4x7', { symbols: parseSymbols('red orange yellow green blue brown') }, 'classic'],
  ['4-letters-blanks-blanks', {}, '4-letters-abklns-blanks'],
])('%s with %o has the key %s', (text, adjust, key) => {
  expect(parseBoard(text, adjust).key).toBe(key);
});

test('a key reads back as the same rules', () => {
  fc.assert(fc.property(anyRules, (rules) => void expect(parseBoard(rules.key)).toEqual(rules)));
});

test('a key is safe as a file name on any system, and in a link', () => {
  fc.assert(fc.property(anyRules, ({ key }) => void expect(key).toMatch(/^[a-z\d][a-z\d-]{1,50}$/)));
});

test('a board has just the symbols it was given, and one key in whatever order they came', () => {
  fc.assert(
    fc.property(anySymbols, (names) => {
      const [rules, reversed] = [names, names.toReversed()].map((list) =>
        parseBoard('classic', { symbols: parseSymbols(list.join()) }),
      );
      expect(rules.colors.map(({ name }) => name).sort()).toEqual(names.toSorted());
      expect(reversed).toEqual(rules);
    }),
  );
});

test.each([
  ['classic', 'classic'],
  ['box-blanks-g999', 'box, with blanks, no limit'],
  ['mini-norepeats', 'mini, no repeats'],
  ['4x10-norepeats-g8', '4 pegs, 10 colors, no repeats, 8 guesses'],
  ['4-colors-risb', '4 pegs in red, pink, silver and blue'],
  ['3-digits-012345', '3 pegs, digits 0 to 5'],
  ['3-letters-aeo-blanks', '3 pegs, letters A, E and O, with blanks'],
])('%s is called %j', (key, words) => {
  expect(textOf(nameBoard(parseBoard(key)))).toBe(words);
});

test('no two boards are called the same', () => {
  const boards = fc.sample(anyRules, 2000);
  expect(new Set(boards.map((rules) => textOf(nameBoard(rules)))).size).toBe(
    new Set(boards.map(({ key }) => key)).size,
  );
});

test.each([
  ['lock-blanks', '2 to 10 symbols, counting the blank'],
  ['4-colors-rx', 'not a list of different symbols'],
  ['4-digits-112', 'not a list of different symbols'],
  ['4-letters-a-blanks', '2 to 10 letters, not 1'],
  ['5x4-norepeats', '5 pegs need at least 5 symbols'],
  ['8x6', '2 to 7 pegs'],
  ['4x11', '2 to 10 colors'],
  ['4x6-g0', '1 to 999 guesses'],
  ['constructor', 'Choose mini, classic, super, bulls, box, lock or'],
])('%s is refused with the reason', (text, reason) => {
  expect(() => parseBoard(text)).toThrow(reason);
});

test.each(['mini', '3x5-norepeats'])(
  'each series of draws makes a different code on %s, so all are equally likely',
  (name) => {
    const rules = parseBoard(name);
    const codes = new Set();
    for (let series = 0; series < countCodes(rules); series++) {
      let rest = series;
      const draw = (bound) => {
        const digit = rest % bound;
        rest = Math.floor(rest / bound);
        return digit;
      };
      codes.add(String(randomCode(rules, draw)));
    }
    expect(codes.size).toBe(countCodes(rules));
  },
);

test('neighboring seeds reach every code', () => {
  const rules = parseBoard('mini');
  const codes = Array.from({ length: 1500 }, (_, seed) => String(randomCode(rules, seededRandom(seed))));
  expect(new Set(codes).size).toBe(125);
});
