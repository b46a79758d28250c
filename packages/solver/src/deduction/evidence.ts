import { fits } from '@codebreaker/engine';
import type { CodeFinder } from './code-finder.ts';
import type { Condition } from './condition.ts';
import { colorsIn, inBoardOrder, keyPegs, type Row } from './row.ts';

/** Every subset of this many rows is considered. */
const SHORTLIST = 10;
/** How many equally small sets are worth comparing for the easiest argument. */
const ALTERNATIVES = 6;

/**
 * Sets of rows that leave no code meeting the conditions, given that all the rows together leave none. No row can be
 * dropped from any of them. Up to ten rows, none smaller exists; beyond that, none smaller within a shortlist.
 */
export function findEvidence(findCode: CodeFinder, rows: readonly Row[], ...conditions: Condition[]): Row[][] {
  const plainestFirst = byPlainness(rows);
  let shortlist = plainestFirst;
  if (rows.length > SHORTLIST) {
    const needed = dropNeedless(findCode, plainestFirst, conditions);
    if (needed.length > SHORTLIST) return [inBoardOrder(needed)];
    const listed = new Set([...new Set([...needed, ...plainestFirst])].slice(0, SHORTLIST));
    shortlist = plainestFirst.filter((row) => listed.has(row));
  }
  return smallestSets(findCode, shortlist, conditions).map(inBoardOrder);
}

/** The plainest rows, and as many more as it takes to leave no code that meets any one of the exceptions. */
export function rowsWorthReading(findCode: CodeFinder, rows: readonly Row[], exceptions: readonly Condition[]): Row[] {
  const plainestFirst = byPlainness(rows);
  const kept = new Set(plainestFirst.slice(0, SHORTLIST));
  for (const exception of kept.size < rows.length ? exceptions : []) {
    for (const row of findCode([...kept, ...plainestFirst], exception).used) kept.add(row);
  }
  return inBoardOrder(kept);
}

function byPlainness(rows: readonly Row[]): Row[] {
  return rows.toSorted((one, other) => plainness(other) - plainness(one));
}

/** How likely a row is to give a short argument. */
function plainness(row: Row): number {
  if (keyPegs(row) === 0 || keyPegs(row) === row.guess.length || colorsIn(row.guess).length === 1) return 2;
  return row.correct === 0 ? 1 : 0;
}

function dropNeedless(findCode: CodeFinder, rows: readonly Row[], conditions: Condition[]): readonly Row[] {
  let kept = findCode(rows, ...conditions).used;
  for (const row of kept.toReversed()) {
    const others = kept.filter((other) => other !== row);
    if (!findCode(others, ...conditions).code) kept = others;
  }
  return kept;
}

/**
 * Tries subsets from small to large, each a bit mask. A code that gets past one subset also gets past every other that
 * lacks the rows it does not fit, and that settles most subsets without a search.
 */
function smallestSets(findCode: CodeFinder, rows: readonly Row[], conditions: Condition[]): Row[][] {
  const rowsIn = (mask: number) => rows.filter((_, index) => mask & (1 << index));
  const unfitMasks: number[] = [];
  function suffices(mask: number): boolean {
    if (unfitMasks.some((unfit) => (unfit & mask) === 0)) return false;
    const { code } = findCode(rowsIn(mask), ...conditions);
    if (code) unfitMasks.push(rows.reduce((unfit, row, index) => (fits(code, row) ? unfit : unfit | (1 << index)), 0));
    return !code;
  }

  // Dropping rows from the whole set turns up codes that few rows reject, which settle the most.
  let kept = (1 << rows.length) - 1;
  for (let row = 1 << (rows.length - 1); row > 0; row >>= 1) if (suffices(kept & ~row)) kept &= ~row;

  const found: Row[][] = [];
  for (let size = 1; size <= rows.length && found.length === 0; size++) {
    for (const mask of masksOf(size, rows.length)) {
      if (found.length < ALTERNATIVES && (mask === kept || suffices(mask))) found.push(rowsIn(mask));
    }
  }
  return found;
}

/** Every way to set `size` of the lowest `width` bits, in rising order. */
function masksOf(size: number, width: number): number[] {
  if (size === 0) return [0];
  if (size > width) return [];
  return [...masksOf(size, width - 1), ...masksOf(size - 1, width - 1).map((mask) => mask | (1 << (width - 1)))];
}
