import { requireCode, InputError, listOf, type Code, type Rules } from '@codebreaker/engine';
import type { Notes } from '@codebreaker/storage';

// Building a guess. The cursor is the slot that the next peg goes in, or the number of slots when there is none.

export interface Entry {
  readonly notes: Notes;
  readonly cursor: number;
}

export function blankNotes(rules: Rules): Notes {
  return { draft: Array<null>(rules.pegs).fill(null), held: [], crossedOut: [] };
}

/** Stored notes, less anything that this board does not have. */
export function fitNotes(rules: Rules, notes: Notes): Notes {
  const draft = blankNotes(rules).draft.map((_, slot) => {
    const peg = notes.draft[slot] ?? null;
    return peg !== null && rules.colors[peg] ? peg : null;
  });
  return { ...notes, draft, held: notes.held.filter((slot) => typeof draft[slot] === 'number') };
}

export function afterGuess(notes: Notes): Notes {
  return { ...notes, draft: notes.draft.map((peg, slot) => (notes.held.includes(slot) ? peg : null)) };
}

/** The first empty slot; in a full draft, the first that is not held, so that typing writes over it. */
export function firstCursor({ draft, held }: Notes): number {
  const slot = draft.includes(null) ? draft.indexOf(null) : draft.findIndex((_, at) => !held.includes(at));
  return slot === -1 ? draft.length : slot;
}

/** Sets or empties a slot, and moves on to the next empty one or, in a full draft, the next that is not held. */
export function place(notes: Notes, slot: number, peg: number | null): Entry {
  const draft = notes.draft.with(slot, peg);
  if (peg === null) return { notes: { ...notes, draft, held: notes.held.filter((at) => at !== slot) }, cursor: slot };
  const candidates = [
    draft.indexOf(null, slot),
    draft.indexOf(null),
    draft.findIndex((_, at) => at > slot && !notes.held.includes(at)),
  ];
  return { notes: { ...notes, draft }, cursor: candidates.find((at) => at !== -1) ?? draft.length };
}

/** Empties the slot at the cursor or the nearest filled one before it, sparing held pegs. */
export function erase(notes: Notes, cursor: number): Entry {
  const isErasable = (peg: number | null, slot: number) => peg !== null && !notes.held.includes(slot);
  const before = notes.draft.findLastIndex((peg, slot) => slot <= cursor && isErasable(peg, slot));
  const slot = before === -1 ? notes.draft.findLastIndex(isErasable) : before;
  return slot === -1 ? { notes, cursor } : place(notes, slot, null);
}

export function toggle(places: readonly number[], place: number): number[] {
  return places.includes(place) ? places.filter((other) => other !== place) : [...places, place];
}

/** The draft as a code, or an error that says why it is not one yet. */
export function completeDraft(rules: Rules, { draft }: Notes): Code {
  const empty = draft.flatMap((peg, slot) => (peg === null ? [slot + 1] : []));
  if (empty.length > 0) throw new InputError(`Fill ${empty.length === 1 ? 'slot' : 'slots'} ${listOf(empty)} first.`);
  return requireCode(rules, draft as number[]);
}
