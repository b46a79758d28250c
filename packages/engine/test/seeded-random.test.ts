import { expect, test } from 'vitest';
import { seededRandom } from '../src/index.ts';

function digitsOf(seed) {
  const random = seededRandom(seed);
  return Array.from({ length: 12 }, () => random(10)).join('');
}

test('seeds of 32 bits keep their numbers', () => {
  expect([0, 1, 2 ** 32 - 1].map(digitsOf)).toEqual(['615251955534', '316011937067', '968122467099']);
});

test('seeds that differ only in their sign or high bits give different numbers', () => {
  const seeds = [0, 1, 2, 2 ** 32 - 1].flatMap((low) => [-2, -1, 0, 1, 2, 2 ** 20].map((high) => high * 2 ** 32 + low));
  expect(new Set(seeds.map(digitsOf)).size).toBe(seeds.length);
});
