import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyRules } from '../test/arbitraries.ts';
import { countCodes, parseBoard, randomCode, seededRandom } from './index.ts';

test.each([
  ['mini', 3, 'RBWYG', 10, 125],
  ['classic', 4, 'GBRYNO', 999, 1296],
  ['super', 5, 'GBRYNOPW', 12, 32768],
  ['bulls', 4, '1234567890', 999, 5040],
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
])('%s with %o has the key %s', (text, adjust, key) => {
  expect(parseBoard(text, adjust).key).toBe(key);
});

test('a key reads back as the same rules', () => {
  fc.assert(fc.property(anyRules, (rules) => void expect(parseBoard(rules.key)).toEqual(rules)));
});

test.each([
  ['5x4-norepeats', '5 pegs need at least 5 colors'],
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
