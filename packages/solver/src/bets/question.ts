import type { Code } from '@codebreaker/engine';
import type { Cell } from '../deduction/notes.ts';
import { keyPegs, strongestRow, type Row } from '../deduction/row.ts';
import type { Study } from '../deduction/study.ts';
import { feedbackFrom, openSlots, pegsNotIn, placedPegs, withPegs, type Draft } from './draft.ts';
import { findMisfit } from './misfit.ts';
import { tallyOf } from './tally.ts';

/** A peg that the player can pick as their answer. */
export interface Choice extends Cell {
  /** The row that it stands in, counted from 1, if any. */
  readonly row?: number;
  /** The open slots that it could then go in. */
  readonly to: readonly number[];
}

/** The one thing that the coach asks for. Any peg in the draft answers it too, if a guess that fits can have it. */
export interface Question {
  /** A peg that `stays` earned a black key peg, one that `moves` a white, and one that `fills` none. `where` wants a slot, and `swaps` a whole row. */
  readonly kind: 'stays' | 'moves' | 'where' | 'fills' | 'out' | 'swaps';
  readonly choices: readonly Choice[];
  /** For `out`: the colors that are. */
  readonly out?: readonly number[];
}

/** A wrong answer that it takes more rows to refute is not offered: the player could only find it out by trying. */
const MOST_ROWS_TO_WEIGH = 2;

/** Of the rows with key pegs left to explain, the one that has the most. */
export function mostTelling(rows: readonly Row[], draft: Draft): Row | undefined {
  return strongestRow(rows.filter((row) => tallyOf(row, draft).verdict === 'open'));
}

/** What to ask of the most telling row, if any, given the colors not known to be out. Black key pegs come first. */
export function questionOn(study: Study, row: Row | undefined, draft: Draft, colors: readonly number[]): Question {
  function slotsToOffer(color: number, slots: readonly number[]): number[] {
    const misfits = new Map(slots.map((slot) => [slot, findMisfit(study, draft.with(slot, color))]));
    const fair = slots.filter((slot) => (misfits.get(slot)?.rows.length ?? 0) <= MOST_ROWS_TO_WEIGH);
    // Nobody is asked to choose a slot for a peg that no slot would do for.
    return fair.every((slot) => misfits.get(slot)) ? fair.slice(0, 1) : fair;
  }
  const canGoSomewhere = ({ to }: Choice) => to.length > 0;

  if (!row) {
    const slot = draft.indexOf(null);
    const choices = colors.map((color) => ({ slot, color, to: slotsToOffer(color, [slot]) }));
    return { kind: 'fills', choices: choices.filter(canGoSomewhere) };
  }
  const { earned, missing } = tallyOf(row, draft);
  const kind = missing.correct > 0 ? 'stays' : 'moves';
  const choices = placedPegs(row.guess).map(({ slot, color }) => {
    const canGo = (open: number) => (kind === 'stays' ? open === slot : !earned[slot] && row.guess[open] !== color);
    const to = colors.includes(color) ? slotsToOffer(color, openSlots(draft).filter(canGo)) : [];
    return { row: row.number, slot, color, to };
  });
  const offered = choices.filter(canGoSomewhere);
  // Where every peg has earned a key peg, there is no need to ask which.
  return kind === 'moves' && keyPegs(row) === row.guess.length ? whereTo(offered[0]!) : { kind, choices: offered };
}

/** Asks for a slot for one peg. */
export const whereTo = ({ color, to }: Choice): Question => ({
  kind: 'where',
  choices: to.map((slot) => ({ slot, color, to: [slot] })),
});

/** The peg of the aim that answers the question on the row. The aim has the draft's pegs, and fits every row. */
export function answerFor(row: Row | undefined, draft: Draft, aim: Code): Cell {
  const pegs = pegsNotIn(aim, draft);
  if (!row) return pegs[0]!;
  const earnedWith = (some: readonly Cell[]) => keyPegs(feedbackFrom(withPegs(draft, some), row));
  const stays = pegs.find(({ slot, color }) => row.guess[slot] === color);
  return stays ?? pegs.find((peg) => earnedWith([peg]) > earnedWith([]))!;
}
