import { expect, test } from 'vitest';
import { parseWholeNumber } from '../../src/notation/whole-number.ts';

test.each(['12', ' +12 ', '１２', '١٢', '۱۲'])('%s is twelve', (text) => {
  expect(parseWholeNumber('count', text, 1, 200)).toBe(12);
});

test.each(['', '1.5', '1 2', '0x0c', '201'])('"%s" is refused with the range', (text) => {
  expect(() => parseWholeNumber('count', text, 1, 200)).toThrow('from 1 to 200');
});
