import type { Code, Rules } from '@codebreaker/engine';
import { RULE_RANGES } from '@codebreaker/engine/rules';
import { countOf } from './row.ts';

export interface CountClaim {
  readonly id: number;
  readonly kind: 'atLeast' | 'atMost';
  readonly color: number;
  readonly count: number;
}

export interface SlotClaim {
  readonly id: number;
  readonly kind: 'at' | 'notAt';
  readonly color: number;
  readonly slot: number;
}

/** The smallest thing that can be said of the secret. Colors and slots count from 0. Equal claims are one object. */
export type Claim = CountClaim | SlotClaim;

const made: Claim[] = [];
const SLOTS = [...Array(RULE_RANGES.pegs.max).keys()];

/** From the lowest bit up, an id holds: whether it denies, whether it is of a slot, the slot or count, the color. */
function claimOf(id: number): Claim {
  if (made[id]) return made[id];
  const denies = id & 1;
  const place = (id >> 2) & 7;
  const color = id >> 5;
  return (made[id] =
    id & 2
      ? { id, kind: denies ? 'notAt' : 'at', color, slot: place }
      : { id, kind: denies ? 'atMost' : 'atLeast', color, count: denies ? place : place + 1 });
}

export const atLeast = (color: number, count: number): Claim => claimOf(color * 32 + (count - 1) * 4);
export const atMost = (color: number, count: number): Claim => claimOf(color * 32 + count * 4 + 1);
export const at = (color: number, slot: number): Claim => claimOf(color * 32 + slot * 4 + 2);
export const notAt = (color: number, slot: number): Claim => claimOf(color * 32 + slot * 4 + 3);
export const out = (color: number): Claim => atMost(color, 0);
export const opposite = (claim: Claim): Claim => claimOf(claim.id ^ 1);

/** Every claim on the board has a lower id. */
export function idLimit(rules: Rules): number {
  return rules.colors.length * 32;
}

export function isOfSlot(claim: Claim): claim is SlotClaim {
  return claim.kind === 'at' || claim.kind === 'notAt';
}

export function isOfCount(claim: Claim): claim is CountClaim {
  return !isOfSlot(claim);
}

export function isOut(claim: Claim): boolean {
  return claim.kind === 'atMost' && claim.count === 0;
}

/** "At most two reds": it neither finds a color nor rules it out. */
export function isCap(claim: Claim): boolean {
  return claim.kind === 'atMost' && claim.count > 0;
}

/** Whether it finds a color, places it or rules it out. The others are seldom worth saying for their own sake. */
export function isStrong(claim: Claim): boolean {
  return claim.kind !== 'notAt' && !isCap(claim);
}

/** The pegs that the claims place, one for each slot that they settle. */
export function placedBy(claims: readonly Claim[]): SlotClaim[] {
  return [...new Set(claims)].filter(isOfSlot).filter(({ kind }) => kind === 'at');
}

export function allColors(rules: Rules): number[] {
  return rules.colors.map((_, color) => color);
}

export function allSlots(rules: Rules): number[] {
  return SLOTS.slice(0, rules.pegs);
}

/** How often a color can occur under the rules alone. */
export function countRange(rules: Rules): { min: number; max: number } {
  return rules.repeats ? { min: 0, max: rules.pegs } : { min: Number(rules.pegs === rules.colors.length), max: 1 };
}

/** "At least one", "at least two" and so on, for the pegs of a color after the first `from`, up to the `to`th. */
export function pegClaims(rules: Rules, color: number, from = 0, to = countRange(rules).max): Claim[] {
  return SLOTS.slice(from, Math.min(to, rules.pegs)).map((before) => atLeast(color, before + 1));
}

export function holds(claim: Claim, code: Code): boolean {
  if (isOfSlot(claim)) return (code[claim.slot] === claim.color) === (claim.kind === 'at');
  const count = countOf(claim.color, code);
  return claim.kind === 'atLeast' ? count >= claim.count : count <= claim.count;
}

/** The claim, and what follows from it too plainly to need saying. */
export function consequences(rules: Rules, claim: Claim): Claim[] {
  const { color } = claim;
  const absences = () => allSlots(rules).map((slot) => notAt(color, slot));
  switch (claim.kind) {
    case 'atLeast':
      return pegClaims(rules, color, 0, claim.count);
    case 'atMost':
      return [...pegClaims(rules, color, claim.count).map(opposite), ...(claim.count === 0 ? absences() : [])];
    case 'at':
      return [
        atLeast(color, 1),
        ...allColors(rules).map((other) => (other === color ? claim : notAt(other, claim.slot))),
        ...(rules.repeats ? [] : absences().toSpliced(claim.slot, 1)),
      ];
    case 'notAt':
      return [claim];
  }
}
