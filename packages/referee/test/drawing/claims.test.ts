import { parseBoard } from '@codebreaker/engine';
import { textOf } from '@codebreaker/messages';
import { expect, test } from 'vitest';
import { cellsOf, countsOf, ruledOutBy } from '../../src/drawing/claims.ts';

// Three pegs, in R B W Y G.
const rules = parseBoard('mini');
const count = (color, min, max) => ({ kind: 'count', color, min, max });
const slot = (number, colors) => ({ kind: 'slot', slot: number, colors });

test('a claim lights the peg that it places, or else the cells that it rules out', () => {
  expect(cellsOf(rules, slot(2, 'W'))).toEqual([{ slot: 1, color: 2 }]);
  expect(cellsOf(rules, slot(2, 'RBYG'))).toEqual([{ slot: 1, color: 2 }]);
  expect(cellsOf(rules, count('B', 0, 0))).toEqual([0, 1, 2].map((at) => ({ slot: at, color: 1 })));
  expect(cellsOf(rules, count('B', 1, 2))).toEqual([]);
});

test('a color that is placed as often as it can occur is ruled out of the other slots', () => {
  const others = [1, 2, 3, 4];
  expect(ruledOutBy(rules, [slot(1, 'R')])).toEqual([others, [], []]);
  expect(ruledOutBy(rules, [slot(1, 'R'), count('R', 0, 1)])).toEqual([others, [0], [0]]);
  expect(ruledOutBy(parseBoard('mini', { repeats: false }), [slot(1, 'R')])).toEqual([others, [0], [0]]);
});

test('counts are put in a few words, and a placed peg counts', () => {
  const claims = [count('R', 0, 0), count('B', 0, 1), count('W', 1, 2), slot(1, 'Y')];
  const countsIn = (...position) => countsOf(...position).map((count) => textOf(count ?? ''));
  expect(countsIn(rules, claims)).toEqual(['out', 'at most 1', '1 to 2', '1 or more', '']);
  expect(countsIn(rules, [...claims, count('Y', 0, 1)])[3]).toBe('exactly 1');
  expect(countsIn(parseBoard('mini', { repeats: false }), claims)).toEqual(['out', '', 'in', 'in', '']);
});
