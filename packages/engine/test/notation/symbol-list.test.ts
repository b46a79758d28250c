import { expect, test } from 'vitest';
import { parseSymbols } from '../../src/index.ts';

test.each([
  ['0-5', 'digit', '012345'],
  ['1 to 4', 'digit', '1234'],
  ['1–3, 7', 'digit', '1237'],
  ['2468', 'digit', '2468'],
  ['a..f', 'letter', 'ABCDEF'],
  ['AEIOU', 'letter', 'AEIOU'],
  ['x y z _', 'letter', 'XYZ_'],
  ['red,pink,silver,blue', 'color', 'RISB'],
  ['Grey, violet and blank', 'color', 'SP_'],
  ['red-gray', 'color', 'RS'],
  ['🔴 🔵', 'color', 'RB'],
])('%j is the %ss %s', (text, kind, letters) => {
  expect(parseSymbols(text)).toEqual({ kind, letters });
});

test.each([
  ['red,teal', '"teal" is not a known color. The colors are red, pink, orange'],
  ['teal', 'is not a known color'],
  ['RGBY', 'is not a known color'],
  ['gray,silver', 'has silver twice'],
  ['1-6,6', 'has 6 twice'],
  ['1-10', 'not a range'],
  ['F-A', 'not a range'],
  ['1-F', 'not a range'],
  ['10', 'not a digit'],
  ['6', 'only one symbol'],
  ['1,2,A', 'mixes two kinds'],
  ['', 'no symbols'],
])('%j is refused with the reason', (text, reason) => {
  expect(() => parseSymbols(text)).toThrow(reason);
});
