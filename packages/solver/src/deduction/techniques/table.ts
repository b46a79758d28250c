import type { Rules } from '@codebreaker/engine';
import type { Row } from '../row.ts';
import { fullCode, lastChoice, slotsLeft } from './grid.ts';
import { inPlaceOrOut } from './no-misplaced.ts';
import {
  allThere,
  alreadyPlaced,
  countOneRow,
  missingPegs,
  noneInPlace,
  nothingThere,
  onlyPegLeft,
  restAreIn,
  restAreOut,
} from './one-row.ts';
import { oneSwap } from './one-swap.ts';
import type { Rule } from './rule.ts';
import { addRows, comparePegs, compareSlots } from './two-rows.ts';

/**
 * 1 reads single rows and the grid, 2 carries what is known from row to row, 3 compares rows, 4 needs one short
 * supposition, and 5 more than that.
 */
export type Level = 1 | 2 | 3 | 4 | 5;

interface Entry {
  readonly level: Level;
  /** How much harder than the plainest step it is to follow, in tenths of a step. */
  readonly strain: number;
  /** Left out where a step is made by other means than applying a rule. */
  readonly rules?: (rules: Rules, rows: readonly Row[]) => Rule[];
}

const eachRow = (ofRow: (rules: Rules, row: Row) => Rule[]) => (rules: Rules, rows: readonly Row[]) =>
  rows.flatMap((row) => ofRow(rules, row));

/** An id is also the anchor of the technique's part of the guide. Its words are in `words/proof/techniques.ts`. */
export const TECHNIQUES = {
  'nothing-there': { level: 1, strain: 0, rules: eachRow(nothingThere) },
  'none-in-place': { level: 1, strain: 0, rules: eachRow(noneInPlace) },
  'all-there': { level: 1, strain: 0, rules: eachRow(allThere) },
  'count-one-row': { level: 1, strain: 2, rules: eachRow(countOneRow) },
  'last-choice': { level: 1, strain: 0, rules: lastChoice },
  'slots-left': { level: 1, strain: 1, rules: slotsLeft },
  'full-code': { level: 1, strain: 1, rules: fullCode },
  'only-peg-left': { level: 2, strain: 0, rules: eachRow(onlyPegLeft) },
  'already-placed': { level: 2, strain: 0, rules: eachRow(alreadyPlaced) },
  'rest-are-in': { level: 2, strain: 0, rules: eachRow(restAreIn) },
  'rest-are-out': { level: 2, strain: 0, rules: eachRow(restAreOut) },
  'missing-pegs': { level: 2, strain: 12, rules: eachRow(missingPegs) },
  'in-place-or-out': { level: 2, strain: 1, rules: eachRow(inPlaceOrOut) },
  'check-a-row': { level: 2, strain: 3 },
  'compare-slots': { level: 3, strain: 4, rules: compareSlots },
  'compare-pegs': { level: 3, strain: 4, rules: comparePegs },
  'add-rows': { level: 3, strain: 4, rules: addRows },
  'one-swap': { level: 3, strain: 14, rules: oneSwap },
  suppose: { level: 4, strain: 5 },
} as const satisfies Record<string, Entry>;

export type Technique = keyof typeof TECHNIQUES;

export interface NamedRule extends Rule {
  readonly technique: Technique;
}

export function techniquesUpTo(level: number): Technique[] {
  return (Object.keys(TECHNIQUES) as Technique[]).filter((technique) => TECHNIQUES[technique].level <= level);
}

/** Every way in which the techniques apply to these rows. */
export function rulesOf(techniques: readonly Technique[], rules: Rules, rows: readonly Row[]): NamedRule[] {
  return techniques.flatMap((technique) => {
    const entry: Entry = TECHNIQUES[technique];
    return (entry.rules?.(rules, rows) ?? []).map((rule) => ({ ...rule, technique }));
  });
}
