import * as v from 'valibot';
import { expect, test } from 'vitest';
import { defineFormat } from '../src/format.ts';

const format = defineFormat(
  v.object({ sizes: v.array(v.number()) }),
  ({ length }) => ({ size: length }),
  ({ size }) => ({ sizes: [size] }),
);

test('data of any earlier version is taken through the migrations that follow it', () => {
  const stored = [
    { version: 1, length: 4 },
    { version: 2, size: 4 },
    { version: 3, sizes: [4] },
  ];
  expect(stored.map(format.decode)).toEqual(Array(3).fill({ sizes: [4] }));
  expect(format.stringify({ sizes: [4] })).toBe('{"version":3,"sizes":[4]}');
});

test.each([
  [{ version: 4 }, 'newer version'],
  [{ version: 1.5, length: 4 }, '"version"'],
  [null, '"version"'],
  [{ version: 1, length: 'four' }, '"sizes.0"'],
])('%j is refused: %s', (data, cause) => {
  expect(() => format.decode(data)).toThrow(cause);
});
