import type { Rules } from '@codebreaker/engine';
import { allColors, allSlots, at, isOfCount, notAt, pegClaims, type Claim } from '../claim.ts';
import { colorsIn, countOf, differingSlots, keyPegs, pegsBeyond, shareNoColor, type Row } from '../row.ts';
import { misses } from './one-row.ts';
import { implication, only, shortfall, sumAtMost, type Amount, type Reason, type Rule } from './rule.ts';

export function compareSlots(rules: Rules, rows: readonly Row[]): Rule[] {
  return orderedPairs(rows).flatMap(([row, other]) => {
    const slots = differingSlots(row.guess, other.guess);
    if (!isSmallChange(rules, slots.length)) return [];
    const inPlace = ({ guess }: Row) => slots.map((slot) => [at(guess[slot]!, slot)]);
    const gain = row.correct - other.correct;
    if (slots.length !== 1 || gain !== 0) return [change('slots-changed', [row, other], inPlace, gain)];
    const neither = [row, other].map(({ guess }) => notAt(guess[slots[0]!]!, slots[0]!));
    return row.number > other.number ? [implication('slot-changed-in-vain', [row, other], [], neither)] : [];
  });
}

export function comparePegs(rules: Rules, rows: readonly Row[]): Rule[] {
  return orderedPairs(rows).flatMap(([row, other]) => {
    if (!isSmallChange(rules, pegsBeyond(row.guess, other.guess).length)) return [];
    const ownPegs = ({ guess }: Row, rest: Row) =>
      colorsIn(pegsBeyond(guess, rest.guess)).map((color) =>
        pegClaims(rules, color, countOf(color, rest.guess), countOf(color, guess)),
      );
    const rule = change('pegs-changed', [row, other], ownPegs, keyPegs(row) - keyPegs(other));
    // "It gained with at least one of its two new reds" is left to a supposition.
    const takesWholeColor = (claim: Claim) => isOfCount(claim) && claim.count === countOf(claim.color, row.guess);
    return [only(rule, ({ claims }) => claims.every(takesWholeColor))];
  });
}

export function addRows(rules: Rules, rows: readonly Row[]): Rule[] {
  const finding = rows.filter((row) => keyPegs(row) > 0);
  const groups: Row[][] = [];
  for (const row of finding) {
    groups.push(...groups.map((group) => [...group, row]).filter(shareNoColor), [row]);
  }
  const apart = orderedPairs(rows).filter(
    ([row, other]) => row.number < other.number && differingSlots(row.guess, other.guess).length === rules.pegs,
  );
  return [
    ...groups.filter(({ length }) => length > 1).flatMap((group) => misses(rules, group)),
    ...apart.flatMap(([row, other]) => shareSlots(rules, row, other)),
  ];
}

/** Rows that differ in every slot can never both be correct in the same one. */
function shareSlots(rules: Rules, row: Row, other: Row): Rule[] {
  const spare = rules.pegs - row.correct - other.correct;
  if (spare > 0 || row.correct === 0 || other.correct === 0) return [];
  const neither = allSlots(rules).flatMap((slot) =>
    allColors(rules).flatMap((color) =>
      color === row.guess[slot] || color === other.guess[slot] ? [] : notAt(color, slot),
    ),
  );
  if (spare === 0 && neither.length === 0) return [];
  return [implication('slots-shared', [row, other], [], spare === 0 ? neither : [])];
}

/** What only the first row has earns `gain` more than what only the second has. */
function change(reason: Reason, [row, other]: [Row, Row], own: (row: Row, rest: Row) => Amount[], gain: number): Rule {
  const added = own(row, other);
  const dropped = own(other, row);
  const rule = sumAtMost(reason, [row, other], [...added.map(shortfall), ...dropped], added.flat().length - gain);
  // With several changes, weighing what is known to be lost against what may be gained is too much for one step.
  const isWeighing = (premise: Claim) => dropped.flat().includes(premise);
  return added.flat().length > 1 ? only(rule, ({ premises }) => !premises.some(isWeighing)) : rule;
}

/** Rows that differ by more are no longer seen as one row with a change. */
function isSmallChange(rules: Rules, changes: number): boolean {
  return changes < rules.pegs && changes <= Math.max(2, rules.pegs / 2);
}

function orderedPairs(rows: readonly Row[]): [Row, Row][] {
  return rows.flatMap((row) => rows.filter((other) => other !== row).map((other): [Row, Row] => [row, other]));
}
