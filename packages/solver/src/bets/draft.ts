import { InputError, score, type Clue, type Code, type Feedback, type Rules } from '@codebreaker/engine';
import { colorOf } from '@codebreaker/engine/code';
import { say } from '@codebreaker/messages';
import { allSlots } from '../deduction/claim.ts';
import type { Cell } from '../deduction/notes.ts';

/** A guess being built: a peg for each slot, or null where the slot is still open. */
export type Draft = readonly (number | null)[];

/** Checks a caller's draft on its way in. Slots that it leaves off are open. */
export function requireDraft(rules: Rules, draft: Draft = []): Draft {
  if (draft.length > rules.pegs) {
    throw new InputError(say('input.pegCount', { count: draft.length, pegs: rules.pegs }));
  }
  for (const { color } of placedPegs(draft)) colorOf(rules, color);
  return allSlots(rules).map((slot) => draft[slot] ?? null);
}

export function placedPegs(draft: Draft): Cell[] {
  return draft.flatMap((color, slot) => (typeof color === 'number' ? [{ slot, color }] : []));
}

export const isWhole = (draft: Draft): draft is Code => !draft.includes(null);

export function openSlots(draft: Draft): number[] {
  return [...draft.keys()].filter((slot) => draft[slot] === null);
}

export function withPegs(draft: Draft, pegs: readonly Cell[]): Draft {
  return draft.map((color, slot) => pegs.find((peg) => peg.slot === slot)?.color ?? color);
}

/** The pegs of one draft that the other does not have in the same slot. */
export function pegsNotIn(draft: Draft, other: Draft): Cell[] {
  return placedPegs(draft).filter(({ slot, color }) => other[slot] !== color);
}

/** No color has this number, so an open slot matches nothing. */
export const asCode = (draft: Draft): Code => draft.map((color) => color ?? -1);

/** The key pegs that the draft's pegs would give the row. More pegs never make the total, or the correct ones, fewer. */
export function feedbackFrom(draft: Draft, row: Clue): Feedback {
  return score(asCode(draft), row.guess);
}
