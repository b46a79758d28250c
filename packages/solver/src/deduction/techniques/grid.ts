import type { Rules } from '@codebreaker/engine';
import { allColors, allSlots, at, notAt, pegClaims } from '../claim.ts';
import { colorsIn, countOf, type Row } from '../row.ts';
import { only, shortfall, sumAtLeast, sumAtMost, type Rule } from './rule.ts';

export function lastChoice(rules: Rules): Rule[] {
  return allSlots(rules).map((slot) => {
    const choices = allColors(rules).map((color) => [at(color, slot)]);
    return sumAtLeast('slot-needs-color', [], choices, 1);
  });
}

/** A color fills exactly as many slots as the code has pegs of it. */
export function slotsLeft(rules: Rules, rows: readonly Row[]): Rule[] {
  const onTheGrid = allColors(rules).flatMap((color) => {
    const pegs = pegClaims(rules, color);
    const absent = allSlots(rules).map((slot) => [notAt(color, slot)]);
    const needsSlots = sumAtMost('color-needs-slots', [], [pegs, ...absent], rules.pegs);
    if (!rules.repeats) return [needsSlots];
    const placed = sumAtMost('color-placed-too-often', [], [pegs, ...absent].map(shortfall), rules.pegs);
    return [needsSlots, only(placed, ({ claims }) => claims.length === 0)];
  });
  return [...onTheGrid, ...rows.flatMap((row) => crowdedOut(rules, row))];
}

/** Of the slots that a row gives to a color, no more can hold it than the row has correct pegs. */
function crowdedOut(rules: Rules, row: Row): Rule[] {
  // Other techniques see to a row with only one kind of key peg, and to a color with only a peg or so to spare.
  if (row.correct === 0 || row.misplaced === 0) return [];
  const crowded = colorsIn(row.guess).filter((color) => countOf(color, row.guess) > row.correct + 1);
  return crowded.map((color) => {
    const absent = allSlots(rules).flatMap((slot) => (row.guess[slot] === color ? [] : [[notAt(color, slot)]]));
    return sumAtMost('color-crowded-out', [row], [pegClaims(rules, color), ...absent], row.correct + absent.length);
  });
}

export function fullCode(rules: Rules): Rule[] {
  const counts = allColors(rules).map((color) => pegClaims(rules, color));
  return [sumAtMost('slots-filled', [], counts, rules.pegs), sumAtLeast('slots-to-fill', [], counts, rules.pegs)];
}
