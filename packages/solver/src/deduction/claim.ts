import type { Code, Rules } from '@codebreaker/engine';
import { countWithin, not, slotAmong, type Condition } from './condition.ts';
import { countOf } from './row.ts';

/** The smallest thing that can be said of the secret. Colors and slots count from 0. */
export type Claim =
  | { readonly kind: 'atLeast' | 'atMost'; readonly color: number; readonly count: number }
  | { readonly kind: 'at' | 'notAt'; readonly color: number; readonly slot: number };

export const atLeast = (color: number, count: number): Claim => ({ kind: 'atLeast', color, count });
export const atMost = (color: number, count: number): Claim => ({ kind: 'atMost', color, count });
export const exactly = (color: number, count: number): Claim[] => [atLeast(color, count), atMost(color, count)];
export const at = (color: number, slot: number): Claim => ({ kind: 'at', color, slot });
export const notAt = (color: number, slot: number): Claim => ({ kind: 'notAt', color, slot });

export function isOut(claim: Claim): boolean {
  return claim.kind === 'atMost' && claim.count === 0;
}

export function allColors(rules: Rules): number[] {
  return [...rules.colors.keys()];
}

export function allSlots(rules: Rules): number[] {
  return [...Array(rules.pegs).keys()];
}

/** How often a color can occur under the rules alone. */
export function countRange(rules: Rules): { min: number; max: number } {
  return rules.repeats ? { min: 0, max: rules.pegs } : { min: Number(rules.pegs === rules.colors.length), max: 1 };
}

/** Whether the claim says more than the rules alone. */
export function isNews(rules: Rules, claim: Claim): boolean {
  const { min, max } = countRange(rules);
  return claim.kind === 'atLeast' ? claim.count > min : claim.kind === 'atMost' ? claim.count < max : true;
}

export function holds(claim: Claim, code: Code): boolean {
  if ('slot' in claim) return (code[claim.slot] === claim.color) === (claim.kind === 'at');
  const count = countOf(claim.color, code);
  return claim.kind === 'atLeast' ? count >= claim.count : count <= claim.count;
}

export function conditionOf(claim: Claim): Condition {
  const { kind, color } = claim;
  if ('slot' in claim) return kind === 'at' ? slotAmong(claim.slot, [color]) : not(slotAmong(claim.slot, [color]));
  return kind === 'atLeast' ? countWithin(color, claim.count, Infinity) : countWithin(color, 0, claim.count);
}

export function opposite(claim: Claim): Claim {
  const { kind, color } = claim;
  if ('slot' in claim) return kind === 'at' ? notAt(color, claim.slot) : at(color, claim.slot);
  return kind === 'atLeast' ? atMost(color, claim.count - 1) : atLeast(color, claim.count + 1);
}

/** The claim, and what follows from it too plainly to need saying. */
export function consequences(rules: Rules, claim: Claim): Claim[] {
  const { color } = claim;
  const slots = allSlots(rules);
  switch (claim.kind) {
    case 'atLeast':
      return slots.slice(0, claim.count).map((below) => atLeast(color, below + 1));
    case 'atMost':
      return [
        ...slots.slice(claim.count).map((count) => atMost(color, count)),
        ...(claim.count === 0 ? slots.map((slot) => notAt(color, slot)) : []),
      ];
    case 'at':
      return [
        atLeast(color, 1),
        ...allColors(rules).map((other) => (other === color ? claim : notAt(other, claim.slot))),
      ];
    case 'notAt':
      return [claim];
  }
}

const KINDS = { atLeast: 0, atMost: 1, at: 2, notAt: 3 };

/** Equal claims have equal keys. */
export function keyOf(claim: Claim): number {
  return KINDS[claim.kind] * 10_000 + claim.color * 100 + ('slot' in claim ? claim.slot : claim.count);
}
