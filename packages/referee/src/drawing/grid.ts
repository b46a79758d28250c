import type { Rules } from '@codebreaker/engine';
import type { Notes } from '@codebreaker/storage';

// The grid of notes, and what a tap does to it. Placing a color is ruling out all the others.

/** For each slot, the colors that are ruled out of it. */
export type RuledOut = readonly (readonly number[])[];

export interface Cell {
  readonly slot: number;
  readonly color: number;
}

export type Mark = 'open' | 'ruled out' | 'placed';

export function markOf(rules: Rules, ruledOut: RuledOut, { slot, color }: Cell): Mark {
  const barred = ruledOut[slot] ?? [];
  if (barred.includes(color)) return 'ruled out';
  return rules.colors.every((_, other) => other === color || barred.includes(other)) ? 'placed' : 'open';
}

export function isOut(rules: Rules, ruledOut: RuledOut, color: number): boolean {
  return slotsOf(rules, ruledOut).every((barred) => barred.includes(color));
}

/**
 * Open, then ruled out, then placed, then open again. `beforePlacing` is the slot as it was until then, if that is still
 * known. If not, only the colors that are out stay ruled out of it.
 */
export function cycle(rules: Rules, ruledOut: RuledOut, cell: Cell, beforePlacing?: readonly number[]): RuledOut {
  const slots = slotsOf(rules, ruledOut);
  const others = [...rules.colors.keys()].filter((color) => color !== cell.color);
  const mark = markOf(rules, ruledOut, cell);
  if (mark === 'open') return slots.with(cell.slot, [...slots[cell.slot]!, cell.color]);
  if (mark === 'ruled out') return slots.with(cell.slot, others);
  const stays = (color: number) => beforePlacing?.includes(color) ?? isOut(rules, ruledOut, color);
  return slots.with(cell.slot, others.filter(stays));
}

export function reopen(rules: Rules, ruledOut: RuledOut, { slot, color }: Cell): RuledOut {
  return slotsOf(rules, ruledOut).map((barred, at) => barred.filter((other) => at !== slot || other !== color));
}

/** Rules the color out of every slot or, if it is out, brings it back: into the slots where it was, if they are known. */
export function toggleColor(rules: Rules, ruledOut: RuledOut, color: number, before: RuledOut = []): RuledOut {
  const wasOut = isOut(rules, ruledOut, color);
  return slotsOf(rules, ruledOut).map((barred, slot) => {
    const others = barred.filter((other) => other !== color);
    return !wasOut || before[slot]?.includes(color) ? [...others, color] : others;
  });
}

/** A peg that the grid places goes into the draft, and comes out of it when the grid takes that back. */
export function withMarks(rules: Rules, notes: Notes, ruledOut: RuledOut): Notes {
  const placedIn = (grid: RuledOut, slot: number) =>
    [...rules.colors.keys()].find((color) => markOf(rules, grid, { slot, color }) === 'placed');
  const draft = notes.draft.map((peg, slot) => {
    const [before, after] = [placedIn(notes.ruledOut ?? [], slot), placedIn(ruledOut, slot)];
    return before === after ? peg : (after ?? (peg === before ? null : peg));
  });
  return { ...notes, draft, ruledOut: ruledOut.map((slot) => [...slot]) };
}

function slotsOf(rules: Rules, ruledOut: RuledOut): (readonly number[])[] {
  return Array.from({ length: rules.pegs }, (_, slot) => ruledOut[slot] ?? []);
}
