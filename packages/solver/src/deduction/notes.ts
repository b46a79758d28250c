import type { Rules } from '@codebreaker/engine';
import { allColors, allSlots, at, notAt, out, type Claim } from './claim.ts';
import { goalsOf } from './limit.ts';
import type { Study } from './study.ts';

/** A slot and a color, each counted from 0. */
export interface Cell {
  readonly slot: number;
  readonly color: number;
}

/** For each slot, the colors that the player has ruled out of it. */
export type Notes = readonly (readonly number[])[];

export interface CheckedNotes {
  /** What they say and the rows prove. It leaves out a slot with an unfounded note, where a true one may be luck. */
  readonly sound: readonly Claim[];
  /** The cells that they rule out and the rows do not. */
  readonly unfounded: readonly Cell[];
}

export function checkNotes({ rules, limits }: Study, notes: Notes): CheckedNotes {
  const truths = limits.flatMap((limit) => goalsOf(rules, limit));
  const sound: Claim[] = [];
  const unfounded: Cell[] = [];
  for (const slot of allSlots(rules)) {
    const barred = allColors(rules).filter((color) => notes[slot]?.includes(color));
    const wrong = barred.filter((color) => !truths.includes(notAt(color, slot)));
    const left = colorsLeft(rules, notes, slot);
    if (wrong.length > 0) unfounded.push(...wrong.map((color) => ({ slot, color })));
    else sound.push(...(left.length === 1 ? [at(left[0]!, slot)] : barred.map((color) => notAt(color, slot))));
  }
  const nowhere = allColors(rules).filter((color) => allSlots(rules).every((slot) => notes[slot]?.includes(color)));
  return { sound: [...sound, ...nowhere.map(out).filter((claim) => truths.includes(claim))], unfounded };
}

export function colorsLeft(rules: Rules, notes: Notes, slot: number): number[] {
  return allColors(rules).filter((color) => !notes[slot]?.includes(color));
}
