import { InputError, type Code, type Rules } from '@codebreaker/engine';
import { requireCode } from '@codebreaker/engine/code';
import { hasBlanks } from '@codebreaker/engine/rules';
import { list, say, sentences } from '@codebreaker/messages';
import type { Notes } from '@codebreaker/storage';

// How typing and tapping fill a row, in both apps.

/** A guess being built. */
export interface Entry {
  readonly notes: Notes;
  /** The slot that the next peg goes in, or the number of slots when there is none. */
  readonly cursor: number;
  /** The slots chosen or filled, the latest last. Erasing retraces them, since the cursor jumps over pegs. */
  readonly trail: readonly number[];
  /** The pegs typed into a draft's gaps, for as long as nothing else has been done to it. */
  readonly typed?: readonly number[];
}

export function afterGuess(notes: Notes): Notes {
  return withCode(notes, []);
}

/** Puts a code in the draft, around the pegs that are held. */
export function withCode(notes: Notes, code: Code): Notes {
  return { ...notes, draft: notes.draft.map((peg, slot) => (notes.held.includes(slot) ? peg : (code[slot] ?? null))) };
}

/** Takes the coach's draft. A peg that it replaces is no longer held. */
export function withDraft(notes: Notes, draft: Readonly<Notes['draft']>): Notes {
  return { ...notes, draft: [...draft], held: notes.held.filter((slot) => draft[slot] === notes.draft[slot]) };
}

/** Starts at the first empty slot; in a full draft, at the first that is not held, so that typing writes over it. */
export function begin(notes: Notes): Entry {
  return { notes, cursor: slotAfter(notes, -1), trail: [], typed: notes.draft.includes(null) ? [] : undefined };
}

/** The next empty slot, going round; in a full draft, the next that is not held. */
function slotAfter({ draft, held }: Notes, slot: number): number {
  const candidates = [
    draft.indexOf(null, slot + 1),
    draft.indexOf(null),
    draft.findIndex((_, at) => at > slot && !held.includes(at)),
  ];
  return candidates.find((at) => at !== -1) ?? draft.length;
}

export function moveTo({ notes }: Entry, slot: number): Entry {
  return { notes, cursor: slot, trail: [slot] };
}

/** Sets a slot and moves on, or empties it and stays. A hold is on a peg, so it goes when that peg does. */
export function place(entry: Entry, slot: number, peg: number | null): Entry {
  const { draft, held } = entry.notes;
  const notes = {
    ...entry.notes,
    draft: draft.with(slot, peg),
    held: held.filter((at) => at !== slot || draft[slot] === peg),
  };
  const trail = entry.trail.filter((at) => at !== slot);
  if (peg === null) return { notes, cursor: slot, trail };
  return { notes, cursor: slotAfter(notes, slot), trail: [...trail, slot] };
}

/** Typing fills the gaps, such as a bet leaves. If it goes on after the last, it was a whole row, and starts from the left. */
export function typePeg(entry: Entry, peg: number): Entry | undefined {
  const { draft, held } = entry.notes;
  const typed = entry.typed && [...entry.typed, peg];
  const put = (last: Entry, next: number) => place(last, last.cursor, next);
  if (typed && !draft.includes(null) && typed.length <= draft.length - held.length)
    return typed.reduce(put, begin(afterGuess(entry.notes)));
  return entry.cursor < draft.length ? { ...put(entry, peg), typed } : undefined;
}

/** Swaps what two slots have. A hold is on a peg, so it goes along. */
export function swap(notes: Notes, from: number, to: number): Entry {
  const other = (slot: number) => (slot === from ? to : slot === to ? from : slot);
  return begin({
    ...notes,
    draft: notes.draft.map((_, slot) => notes.draft[other(slot)]!),
    held: notes.held.map(other),
  });
}

/** Puts one color in every empty slot or, if there is none, in every slot that is not held. */
export function fill(entry: Entry, peg: number): Entry {
  const { draft, held } = entry.notes;
  const isOpen = (slot: number) => (draft.includes(null) ? draft[slot] === null : !held.includes(slot));
  return [...draft.keys()].filter(isOpen).reduce((filled, slot) => place(filled, slot, peg), entry);
}

/** The slot that Hold means: the one just filled or chosen, or else the one at the cursor or the last before it. */
export function slotToHold({ notes, cursor, trail }: Entry): number {
  return trail.at(-1) ?? notes.draft.findLastIndex((peg, slot) => slot <= cursor && peg !== null);
}

/**
 * The slot that Erase means: the one just filled or chosen, or else the last before the cursor, or else the last of
 * all. A held peg is spared unless it was chosen.
 */
export function slotToErase({ notes: { draft, held }, cursor, trail }: Entry): number | undefined {
  const slots = [...draft.keys()];
  return [...slots, ...slots.slice(0, cursor), ...trail].findLast(
    (slot) => draft[slot] !== null && (!held.includes(slot) || slot === cursor),
  );
}

export function erase(entry: Entry): Entry {
  const slot = slotToErase(entry);
  if (slot === undefined) return entry;
  const erased = place(entry, slot, null);
  const hasGoneRound = slot > entry.cursor && !entry.trail.includes(slot);
  return hasGoneRound ? begin(erased.notes) : erased;
}

export function toggle(places: readonly number[], place: number): number[] {
  return places.includes(place) ? places.filter((other) => other !== place) : [...places, place];
}

/** The draft as a code, or an error that says why it is not one yet. */
export function completeDraft(rules: Rules, { draft }: Notes): Code {
  const empty = draft.flatMap((peg, slot) => (peg === null ? [slot + 1] : []));
  if (empty.length === 0) return requireCode(rules, draft as number[]);
  throw new InputError(
    sentences(say('game.fillSlots', { slots: list('and', empty) }), hasBlanks(rules) && say('game.useBlank')),
  );
}
