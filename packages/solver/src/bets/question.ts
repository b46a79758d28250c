import type { Code } from '@codebreaker/engine';
import type { Cell } from '../deduction/notes.ts';
import { keyPegs, type Row } from '../deduction/row.ts';
import { feedbackFrom, openSlots, pegsNotIn, pegsOf, withPegs, type Draft } from './draft.ts';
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

/** Of the rows with key pegs left to explain, the one that has the most. */
export function mostTelling(rows: readonly Row[], draft: Draft): Row | undefined {
  return rows
    .filter((row) => tallyOf(row, draft).verdict === 'open')
    .sort((one, other) => keyPegs(other) - keyPegs(one) || other.correct - one.correct || other.number - one.number)[0];
}

/** What to ask of the most telling row, if any, given the colors not known to be out. Black key pegs come first. */
export function questionOn(
  row: Row | undefined,
  draft: Draft,
  colors: readonly number[],
  canHave: (peg: Cell) => boolean,
): Question {
  if (!row) {
    const slot = draft.indexOf(null);
    return { kind: 'fills', choices: colors.map((color) => ({ slot, color, to: [slot] })) };
  }
  const { earned, missing } = tallyOf(row, draft);
  const kind = missing.correct > 0 ? 'stays' : 'moves';
  const choices = pegsOf(row.guess).map(({ slot, color }) => {
    const canGo = (open: number) => (kind === 'stays' ? open === slot : !earned[slot] && row.guess[open] !== color);
    const to = openSlots(draft).filter((open) => canGo(open) && colors.includes(color));
    // Nobody is asked to choose a slot for a peg that no slot would do for.
    const isHopeless = to.length > 1 && !to.some((open) => canHave({ slot: open, color }));
    return { row: row.number, slot, color, to: isHopeless ? to.slice(0, 1) : to };
  });
  return { kind, choices: choices.filter(({ to }) => to.length > 0) };
}

/** The peg of the aim that answers the question on the row. The aim has the draft's pegs, and fits every row. */
export function answerFor(row: Row | undefined, draft: Draft, aim: Code): Cell {
  const pegs = pegsNotIn(aim, draft);
  if (!row) return pegs[0]!;
  const earnedWith = (some: readonly Cell[]) => keyPegs(feedbackFrom(withPegs(draft, some), row));
  const stays = pegs.find(({ slot, color }) => row.guess[slot] === color);
  return stays ?? pegs.find((peg) => earnedWith([peg]) > earnedWith([]))!;
}
