import { parseBoard } from '@codebreaker/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { followGrid, markOf, noteOfTap, ruledOutOf, withNote } from '../../src/drawing/grid.ts';
import { blankNotes } from '../../src/notebook.ts';

const rules = parseBoard('mini');
const blank = blankNotes(rules);
const [RED, GREEN, BLUE] = [0, 1, 2];

/** Each tap is a color and a slot, or a color alone. The notes go through JSON after each, as at a reload. */
const tap = (start, ...taps) =>
  taps.reduce((notes, at) => JSON.parse(JSON.stringify(withNote(rules, notes, noteOfTap(rules, notes, ...at)))), start);
const write = (...written) => written.reduce((notes, note) => withNote(rules, notes, note), blank);
const shown = (notes) => ruledOutOf(rules, notes);

test('taps rule out, place, and open again', () => {
  const marks = [1, 2, 3].map((taps) => shown(tap(blank, ...Array(taps).fill([BLUE, 1]))));
  expect(marks.map((grid) => markOf(rules, grid, { slot: 1, color: BLUE }))).toEqual(['out', 'placed', 'open']);
  expect(marks[1]).toEqual([[], [0, 1, 3, 4], []]);
});

test('a cross outlasts a placing that is taken back', () => {
  expect(shown(tap(blank, [RED, 0], [GREEN, 0], [GREEN, 0], [GREEN, 0]))).toEqual([[RED], [], []]);
});

test('one placing after another leaves no crosses when it is taken back', () => {
  const placed = tap(blank, [GREEN, 0], [GREEN, 0], [BLUE, 0]);
  expect(shown(placed)[0]).toEqual([0, 1, 3, 4]);
  expect(shown(tap(placed, [BLUE, 0]))).toEqual([[], [], []]);
});

test('a color that is crossed in every slot comes back with one tap', () => {
  expect(shown(tap(blank, [RED, 0], [RED, 1], [RED, 2], [BLUE, 2], [RED]))).toEqual([[], [], [BLUE]]);
});

test('a color that is out can be tapped back into one slot', () => {
  expect(shown(tap(blank, [RED], [RED, 1], [RED, 1]))).toEqual([[RED], [], [RED]]);
});

test('whatever was marked before, a color that goes out and comes back changes nothing', () => {
  const color = fc.nat(4);
  const taps = fc.array(fc.oneof(fc.tuple(color), fc.tuple(color, fc.nat(2))), { maxLength: 25 });
  fc.assert(
    fc.property(taps, color, (earlier, chosen) => {
      const before = tap(blank, ...earlier);
      fc.pre(noteOfTap(rules, before, chosen).verb === 'out');
      expect(shown(tap(before, [chosen])).every((slot) => slot.includes(chosen))).toBe(true);
      expect(shown(tap(before, [chosen], [chosen]))).toEqual(shown(before));
    }),
  );
});

test('written notes follow the same rule', () => {
  const cross = { verb: 'out', colors: [RED], slot: 0 };
  const put = { verb: 'put', colors: [GREEN], slot: 0 };
  expect(shown(write(cross, put, { ...put, verb: 'open' }))).toEqual([[RED], [], []]);
  expect(shown(write(put, { ...put, verb: 'out' }))).toEqual([[GREEN], [], []]);
  expect(shown(write({ ...put, colors: [GREEN, BLUE] }))).toEqual([[0, 3, 4], [], []]);
  expect(shown(write(put, { verb: 'out', colors: [RED] }, { verb: 'open', colors: [RED] }))).toEqual(shown(write(put)));
});

test('a peg that the grid places enters the draft, and leaves it when taken back unless another was typed', () => {
  const placed = [[], [0, 1, 3, 4], []];
  expect(followGrid(rules, [4, null, null], [], placed)).toEqual([4, 2, null]);
  expect(followGrid(rules, [4, 2, null], placed, [])).toEqual([4, null, null]);
  expect(followGrid(rules, [4, 0, null], placed, placed.with(0, [1]))).toEqual([4, 0, null]);
  expect(followGrid(rules, [4, 0, null], placed, [])).toEqual([4, 0, null]);
});
