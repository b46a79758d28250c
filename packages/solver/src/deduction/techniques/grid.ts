import type { Rules } from '@codebreaker/engine';
import { allColors, allSlots, at, notAt, pegClaims } from '../claim.ts';
import { only, shortfall, sumAtLeast, sumAtMost, type Rule } from './rule.ts';

export function lastChoice(rules: Rules): Rule[] {
  return allSlots(rules).map((slot) => {
    const choices = allColors(rules).map((color) => [at(color, slot)]);
    return sumAtLeast('slot-needs-color', [], choices, 1);
  });
}

/** A color fills exactly as many slots as the code has pegs of it. */
export function slotsLeft(rules: Rules): Rule[] {
  return allColors(rules).flatMap((color) => {
    const pegs = pegClaims(rules, color);
    const absent = allSlots(rules).map((slot) => [notAt(color, slot)]);
    const needsSlots = sumAtMost('color-needs-slots', [], [pegs, ...absent], rules.pegs);
    if (!rules.repeats) return [needsSlots];
    const placed = sumAtMost('color-placed-too-often', [], [pegs, ...absent].map(shortfall), rules.pegs);
    return [needsSlots, only(placed, ({ claims }) => claims.length === 0)];
  });
}

export function fullCode(rules: Rules): Rule[] {
  const counts = allColors(rules).map((color) => pegClaims(rules, color));
  return [sumAtMost('slots-filled', [], counts, rules.pegs), sumAtLeast('slots-to-fill', [], counts, rules.pegs)];
}
