import fc from 'fast-check';
import { expect, test } from 'vitest';
import { union } from '../../src/collections/union.ts';

const copies = fc.array(fc.record({ line: fc.array(fc.nat(2), { maxLength: 4 }), device: fc.nat(1) }), {
  maxLength: 8,
});
const movesOf = ({ line }) => line.map((move, turn) => `${turn} ${move}`);
const merge = (...lists) => union(lists.flat(), movesOf);
const begins = (short, long) => short.line.every((move, turn) => move === long.line[turn]);

test('the union is the same in any order, in any grouping and on repeating', () => {
  fc.assert(
    fc.property(copies, copies, copies, (a, b, c) => {
      expect(merge(a, b)).toEqual(merge(b, a));
      expect(merge(merge(a, b), c)).toEqual(merge(a, merge(b, c)));
      expect(merge(merge(a, b), b)).toEqual(merge(a, b));
    }),
  );
});

test('it holds every line, and none that another continues', () => {
  fc.assert(
    fc.property(copies, (all) => {
      const kept = merge(all);
      for (const copy of all) expect(kept.some((other) => begins(copy, other))).toBe(true);
      for (const copy of kept) expect(kept.filter((other) => begins(copy, other))).toEqual([copy]);
    }),
  );
});
