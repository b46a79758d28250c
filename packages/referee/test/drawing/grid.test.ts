import { parseBoard } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { cycle, isOut, markOf, toggleColor, withMarks } from '../../src/drawing/grid.ts';

const rules = parseBoard('mini');
const cell = { slot: 1, color: 2 };

test('taps rule out, place, and give the slot back as it was', () => {
  const once = cycle(rules, [[], [0]], cell);
  const twice = cycle(rules, once, cell);
  expect([once, twice].map((notes) => markOf(rules, notes, cell))).toEqual(['ruled out', 'placed']);
  expect(twice).toEqual([[], [0, 1, 3, 4], []]);
  expect(cycle(rules, twice, cell, once[1])).toEqual([[], [0], []]);
});

test('taking back a placing after a reload keeps the colors that are out', () => {
  expect(cycle(rules, [[4], [0, 1, 3, 4], [4, 0]], cell)).toEqual([[4], [4], [4, 0]]);
});

test('a color goes out of every slot, and comes back to where it was', () => {
  const before = [[2], [], [0]];
  const out = toggleColor(rules, before, 2);
  expect(isOut(rules, out, 2)).toBe(true);
  expect(toggleColor(rules, out, 2, before)).toEqual(before);
  expect(toggleColor(rules, out, 2)).toEqual([[], [], [0]]);
});

test('a peg that the grid places enters the draft, and leaves it when taken back unless another was typed', () => {
  const blank = { draft: [4, null, null], held: [] };
  const placed = withMarks(rules, blank, [[], [0, 1, 3, 4], []]);
  expect(placed.draft).toEqual([4, 2, null]);
  expect(withMarks(rules, placed, [[], [], []]).draft).toEqual([4, null, null]);

  const typedOver = { ...placed, draft: [4, 0, null] };
  expect(withMarks(rules, typedOver, [[1], [0, 1, 3, 4], []]).draft).toEqual([4, 0, null]);
  expect(withMarks(rules, typedOver, [[], [], []]).draft).toEqual([4, 0, null]);
});
