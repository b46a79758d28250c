import type { Code, Rules } from '@codebreaker/engine';
import { listSlots, pegOf } from '@codebreaker/engine/code';
import { list, say, type Sentence } from '@codebreaker/messages';
import { countRange, isCap, isOfCount, isOfSlot, type Claim, type SlotClaim } from '../../deduction/claim.ts';
import { claimsOf, countsIn, type Limit } from '../../deduction/limit.ts';
import { colorsIn } from '../../deduction/row.ts';
import { listColors } from '../lists.ts';

/** The claims as clauses: "blue is out, and the code has red exactly twice". */
export function stateClaims(rules: Rules, claims: readonly Claim[]): Sentence {
  const distinct = [...new Set(claims)];
  const placed = (color: number) => slotClaims(distinct, 'at').filter((claim) => claim.color === color).length;
  // A cap that the placed pegs use up is said with them: "red is only in slot 1".
  const usedUp = distinct
    .filter(isOfCount)
    .filter((claim) => isCap(claim) && claim.count === placed(claim.color))
    .map(({ color }) => color);
  const others = distinct.filter(({ color }) => !usedUp.includes(color));
  return list('clauses', [
    ...stateCounts(rules, others),
    ...statePlaces(rules, distinct, usedUp),
    ...stateAbsences(rules, others),
  ]);
}

/** Of a slot, it names the colors that are left, unless those ruled out are fewer. */
export function stateLimit(rules: Rules, limit: Limit): Sentence {
  return limit.kind === 'slot' && limit.colors.length <= rules.colors.length / 2
    ? say('proof.claim.holds', { slot: limit.slot + 1, pegs: listColors(rules, limit.colors, 'or') })
    : stateClaims(rules, claimsOf(rules, limit));
}

/** Colors that occur equally often are named together. */
function stateCounts(rules: Rules, claims: readonly Claim[]): Sentence[] {
  const widest = countRange(rules).max;
  const ranges = countsIn(rules, claims);
  return ranges
    .sort((one, other) => other.min - one.min || one.max - other.max)
    .flatMap(({ color, min, max }) => {
      const alike = ranges.filter((range) => range.min === min && range.max === max).map((range) => range.color);
      if (alike[0] !== color) return [];
      const pegs = listColors(rules, alike);
      if (max === 0) return say('proof.claim.out', { pegs });
      if (min === 1 && max === widest) return say('proof.claim.in', { pegs });
      if (min > 0 && min < max && max < widest) return say('proof.claim.between', { pegs, min, max });
      const bound = min === max ? 'exactly' : min === 0 ? 'atMost' : 'atLeast';
      return say('proof.claim.count', { pegs, bound, count: min || max });
    });
}

function statePlaces(rules: Rules, claims: readonly Claim[], allPlaced: readonly number[]): Sentence[] {
  const placed = slotClaims(claims, 'at');
  return colorsIn(placed.map(({ color }) => color)).map((color) =>
    say('proof.claim.at', {
      peg: pegOf(rules, color),
      isAll: allPlaced.includes(color),
      slots: listSlots(slotsOf(placed, color)),
    }),
  );
}

/** By color or by slot, whichever takes fewer clauses. */
function stateAbsences(rules: Rules, claims: readonly Claim[]): Sentence[] {
  const absences = slotClaims(claims, 'notAt');
  const slots = [...new Set(absences.map(({ slot }) => slot))];
  const colors = colorsIn(absences.map(({ color }) => color));
  const absent = (some: Code, from: readonly number[]) =>
    say('proof.claim.notAt', { pegs: listColors(rules, some), slots: listSlots(from, 'or') });
  const colorsOf = (slot: number) => absences.filter((claim) => claim.slot === slot).map(({ color }) => color);
  return colors.length <= slots.length
    ? colors.map((color) => absent([color], slotsOf(absences, color)))
    : slots.map((slot) => absent(colorsOf(slot), [slot]));
}

const slotsOf = (claims: readonly SlotClaim[], color: number) =>
  claims.filter((claim) => claim.color === color).map(({ slot }) => slot);

function slotClaims(claims: readonly Claim[], kind: 'at' | 'notAt') {
  return claims
    .filter(isOfSlot)
    .filter((claim) => claim.kind === kind)
    .sort((one, other) => one.slot - other.slot);
}
