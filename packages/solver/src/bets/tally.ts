import type { Clue, Feedback } from '@codebreaker/engine';
import { matchPegs } from '@codebreaker/engine/feedback';
import type { Mark } from '../deduction/marks.ts';
import { countOf, keyPegs, type Row } from '../deduction/row.ts';
import { asCode, feedbackFrom, openSlots, type Draft } from './draft.ts';

/** Why one row cannot live with a draft, however it is filled up. */
export type Miscount = 'too-many-correct' | 'too-many' | 'too-few';

/** One row, counting along with a draft as if its pegs were the code's. */
export interface Tally {
  /** For each peg of the row, the key peg that it would earn. */
  readonly earned: readonly ('R' | 'W' | undefined)[];
  /** The key pegs that the draft has yet to explain. */
  readonly missing: Feedback;
  readonly verdict: 'open' | 'agrees' | 'objects';
  readonly miscount?: Miscount;
  /** The slots of the row whose pegs earn more than it has. */
  readonly blamed: readonly number[];
}

export function tallyOf(row: Clue, draft: Draft): Tally {
  const matches = matchPegs(asCode(draft), row.guess);
  const earned = matches.map((match, slot) => (match === -1 ? undefined : match === slot ? 'R' : 'W'));
  const given = feedbackFrom(draft, row);
  const missing = {
    correct: Math.max(0, row.correct - given.correct),
    misplaced: Math.max(0, row.misplaced - given.misplaced),
  };
  const miscount = miscountOf(row, draft, given);
  if (!miscount) {
    // More white key pegs than the row has would look like a fault, so those that must yet turn black are not shown.
    const turning = turnableSlots(row, draft).slice(0, Math.max(0, given.misplaced - row.misplaced));
    for (const slot of turning)
      earned[earned.findLastIndex((pin, at) => pin === 'W' && row.guess[at] === row.guess[slot])] = undefined;
    return { earned, missing, verdict: keyPegs(missing) > 0 ? 'open' : 'agrees', blamed: [] };
  }
  const excess = { 'too-many-correct': 'R', 'too-many': 'W', 'too-few': 'none' }[miscount];
  const blamed = [...earned.keys()].filter((slot) => earned[slot] === excess);
  return { earned, missing, verdict: 'objects', miscount, blamed };
}

/** The pegs of the row that would earn key pegs. One that `earns` is misplaced. */
export function marksOn(row: Row, draft: Draft): Mark[] {
  return tallyOf(row, draft).earned.flatMap((pin, slot) =>
    pin ? { row: row.number, slot: slot + 1, is: pin === 'R' ? 'correct' : 'earns' } : [],
  );
}

/** Where all the row's other pegs must move: those of a color that has too few open slots to move to. */
export function stuckPegs(row: Clue, draft: Draft): number[] {
  const { earned, missing } = tallyOf(row, draft);
  const moving = row.guess.filter((_, slot) => !earned[slot]);
  if (missing.correct > 0 || missing.misplaced < moving.length) return [];
  const roomFor = (color: number) => openSlots(draft).filter((slot) => row.guess[slot] !== color).length;
  return moving.filter((color) => countOf(color, moving) > roomFor(color));
}

function miscountOf(row: Clue, draft: Draft, given: Feedback): Miscount | undefined {
  const open = openSlots(draft);
  const toPlace = row.correct - given.correct;
  if (toPlace < 0) return 'too-many-correct';
  // A white key peg turns black if its color is also put where the row has it.
  const turnable = Math.min(toPlace, turnableSlots(row, draft).length);
  if (given.misplaced - turnable > row.misplaced) return 'too-many';
  return Math.max(toPlace, keyPegs(row) - keyPegs(given)) > open.length ? 'too-few' : undefined;
}

/** The open slots into which the row's peg could be copied without earning it one more key peg. */
function turnableSlots({ guess }: Clue, draft: Draft): number[] {
  const open = openSlots(draft);
  const copies = open.map((slot) => guess[slot]!);
  return open.filter((slot, at) => {
    const color = guess[slot]!;
    const used = countOf(color, asCode(draft)) + countOf(color, copies.slice(0, at));
    return used >= countOf(color, guess);
  });
}
