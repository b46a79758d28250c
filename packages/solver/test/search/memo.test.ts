import { parseBoard } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { packedCandidates } from '../../src/codes/candidates.ts';
import { ScoreTable } from '../../src/kernel/score-table.ts';

const codes = packedCandidates(parseBoard('classic'), []);
const tableWith = (memoBytes) => new ScoreTable(4, codes, codes, undefined, memoBytes);
const setFrom = (first) => Array.from({ length: 20 }, (_, at) => first + 7 * at);
const FOUND = { total: 77, isSolved: true, lead: 5, mostParts: 9 };

test('what is remembered belongs to one set at one depth', () => {
  const table = tableWith(4096);
  table.remember(setFrom(0), 4, FOUND);
  expect(table.assess(setFrom(0), 4)).toEqual(FOUND);
  expect(table.assess(setFrom(0), 5).isSolved).toBe(false);
  expect(table.assess(setFrom(0).with(19, 133 + 256), 4).isSolved).toBe(false);
});

test('a full memo keeps the sets that were searched, and finds the same bounds for the others again', () => {
  const [small, large] = [tableWith(4096), tableWith(1 << 20)];
  const sets = Array.from({ length: 300 }, (_, first) => setFrom(first + 1));
  const assessAll = (table) => sets.map((set) => table.assess(set, 9));
  small.assess(sets[0], 9);
  small.remember(setFrom(0), 9, FOUND);
  expect(assessAll(small)).toEqual(assessAll(large));
  expect(small.assess(setFrom(0), 9)).toEqual(FOUND);

  for (const table of [small, large]) table.takeRowsRead();
  expect(assessAll(small)).toEqual(assessAll(large));
  expect([small.takeRowsRead() > 0, large.takeRowsRead()]).toEqual([true, 0]);
});

test('a memo that is full of searched sets still has room', () => {
  const table = tableWith(4096);
  for (let first = 0; first < 300; first++) table.remember(setFrom(first), 9, FOUND);
  expect(table.assess(setFrom(299), 9)).toEqual(FOUND);
});
