import type { Rules } from '@codebreaker/engine';
import { allColors, allSlots, at, notAt, out, type Claim } from './claim.ts';
import { slotAmong } from './condition.ts';
import { findEvidence } from './evidence.ts';
import { goalsOf } from './limit.ts';
import type { Row } from './row.ts';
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

export function checkNotes(study: Study, notes: Notes): CheckedNotes {
  if (notes.every((colors) => colors.length === 0)) return { sound: [], unfounded: [] };
  const { rules, limits } = study;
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

/** The fewest rows that no code can fit while it keeps to the notes. None if one can, or if no code keeps to them at all. */
export function rowsAgainst({ rules, rows, findCode }: Study, notes: Notes): Row[] {
  const conditions = allSlots(rules).map((slot) => slotAmong(slot, colorsLeft(rules, notes, slot)));
  if (findCode(rows, ...conditions).code || !findCode([], ...conditions).code) return [];
  return findEvidence(findCode, rows, ...conditions)[0]!;
}

export function colorsLeft(rules: Rules, notes: Notes, slot: number): number[] {
  return allColors(rules).filter((color) => !notes[slot]?.includes(color));
}
