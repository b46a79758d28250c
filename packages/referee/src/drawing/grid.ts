import type { Rules } from '@codebreaker/engine';
import type { Grid, Notes } from '@codebreaker/storage';

// The grid of notes. Only the player's own marks are kept, and what follows from them is worked out each time, so
// that taking a mark back leaves exactly the others.

/** For each slot, the colors that are ruled out of it. */
export type RuledOut = readonly (readonly number[])[];

export interface Cell {
  readonly slot: number;
  readonly color: number;
}

export type Mark = 'open' | 'out' | 'placed';

/** `out` rules colors out, `put` says that a slot has one of them, and `open` takes either back. */
export interface Note {
  readonly verb: 'out' | 'put' | 'open';
  readonly colors: readonly number[];
  /** Without one, the note is about the whole code. */
  readonly slot?: number;
}

const NO_MARKS: Grid = { out: [], crossed: [], placed: [] };

export const slotsOf = (rules: Rules) => [...Array(rules.pegs).keys()];
const without = (colors: readonly number[], others: readonly number[]) =>
  colors.filter((color) => !others.includes(color));

/** A placing is set aside for as long as its color is out. */
function placedIn({ placed, out }: Grid, slot: number): number | undefined {
  const color = placed[slot] ?? undefined;
  return color === undefined || out.includes(color) ? undefined : color;
}

export function ruledOutOf(rules: Rules, { grid = NO_MARKS }: Notes): number[][] {
  return slotsOf(rules).map((slot) => {
    const placed = placedIn(grid, slot);
    const isMarked = (color: number) => grid.out.includes(color) || grid.crossed[slot]?.includes(color);
    return [...rules.colors.keys()].filter((color) => (placed === undefined ? isMarked(color) : color !== placed));
  });
}

/** The last color that a slot can have shows as placed. */
export function markOf(rules: Rules, ruledOut: RuledOut, { slot, color }: Cell): Mark {
  const barred = ruledOut[slot] ?? [];
  if (barred.includes(color)) return 'out';
  return rules.colors.every((_, other) => other === color || barred.includes(other)) ? 'placed' : 'open';
}

export function isOut(rules: Rules, ruledOut: RuledOut, color: number): boolean {
  return slotsOf(rules).every((slot) => ruledOut[slot]?.includes(color));
}

export function withNote(rules: Rules, notes: Notes, note: Note): Notes {
  const { out, crossed, placed } = notes.grid ?? NO_MARKS;
  const grid = {
    out,
    crossed: slotsOf(rules).map((slot) => crossed[slot] ?? []),
    placed: slotsOf(rules).map((slot) => placed[slot] ?? null),
  };
  return { ...notes, grid: note.slot === undefined ? markCode(grid, note) : markSlot(rules, grid, note.slot, note) };
}

function markCode(grid: Grid, { verb, colors }: Note): Grid {
  if (verb === 'out') return { ...grid, out: [...without(grid.out, colors), ...colors] };
  // A color that was marked as out gets its earlier marks back. Any other loses those that it has.
  const cleared = without(colors, grid.out);
  return {
    out: without(grid.out, colors),
    crossed: grid.crossed.map((crosses) => without(crosses, cleared)),
    placed: grid.placed.map((color) => (color !== null && cleared.includes(color) ? null : color)),
  };
}

function markSlot(rules: Rules, grid: Grid, slot: number, { verb, colors }: Note): Grid {
  const crosses = without(grid.crossed[slot]!, colors);
  if (verb === 'out') {
    const placed = grid.placed.map((color, at) => (at === slot && colors.includes(color!) ? null : color));
    return { ...grid, crossed: grid.crossed.with(slot, [...crosses, ...colors]), placed };
  }
  // A color that may be in this slot is no longer out of the code, but it is still out of the other slots.
  const returning = colors.filter((color) => grid.out.includes(color));
  const crossed = grid.crossed.map((others) => [...without(others, returning), ...returning]);
  const placed = grid.placed.map((color) => (returning.includes(color!) ? null : color));
  const isOneOfSeveral = verb === 'put' && colors.length > 1;
  return {
    out: without(grid.out, colors),
    crossed: crossed.with(slot, isOneOfSeveral ? without([...rules.colors.keys()], colors) : crosses),
    placed: placed.with(slot, verb === 'put' && !isOneOfSeveral ? colors[0]! : null),
  };
}

/** What a tap means. A cell goes from open to ruled out, to placed, and back. A color goes out, and comes back. */
export function noteOfTap(rules: Rules, notes: Notes, color: number, slot?: number): Note {
  const grid = notes.grid ?? NO_MARKS;
  const colors = [color];
  if (slot === undefined)
    return { verb: grid.out.includes(color) || isOut(rules, grid.crossed, color) ? 'open' : 'out', colors };
  if (placedIn(grid, slot) === color) return { verb: 'open', colors, slot };
  return { verb: ruledOutOf(rules, notes)[slot]!.includes(color) ? 'put' : 'out', colors, slot };
}

/** A peg that the grid places goes into the draft, and comes out of it when the grid takes that back. */
export function followGrid(
  rules: Rules,
  draft: Readonly<Notes['draft']>,
  before: RuledOut,
  after: RuledOut,
): Notes['draft'] {
  const shownIn = (grid: RuledOut, slot: number) =>
    [...rules.colors.keys()].find((color) => markOf(rules, grid, { slot, color }) === 'placed');
  return draft.map((peg, slot) => {
    const was = shownIn(before, slot);
    const is = shownIn(after, slot);
    return was === is ? peg : (is ?? (peg === was ? null : peg));
  });
}
