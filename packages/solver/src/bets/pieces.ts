import type { Code } from '@codebreaker/engine';
import type { Cell } from '../deduction/notes.ts';
import { countOf, keyPegs, pegsBeyond, type Row } from '../deduction/row.ts';
import { colorsOf, explains, feedbackFrom, openSlots, pegsNotIn, pegsOf, withPegs, type Draft } from './draft.ts';

// A guess that fits is told backward. Which pegs of each row it would give key pegs to is known, and what is left to
// choose is the order in which to tell that.

export type Piece = RowPiece | Filling;

/** Pegs that explain key pegs of one row. */
export interface RowPiece {
  readonly row: Row;
  /** They go where the row has them. */
  readonly stay: readonly Cell[];
  /** The row has their colors in other slots. */
  readonly move: readonly Cell[];
  readonly before: Draft;
  readonly after: Draft;
}

/** The last pegs, which give no row a key peg. */
export interface Filling {
  readonly fill: readonly Cell[];
  readonly before: Draft;
  readonly after: Draft;
}

/** With more pegs than this, those that stay are a piece by themselves. */
const MOST_MIXED = 2;

/** The pieces that take the draft to the aim, which has the draft's pegs and fits every row. */
export function piecesOf(rows: readonly Row[], draft: Draft, aim: Code): Piece[] {
  const mostTellingFirst = rows.toSorted(
    (one, other) => keyPegs(other) - keyPegs(one) || other.correct - one.correct || other.number - one.number,
  );
  const pieces: Piece[] = [];
  for (let before = draft; openSlots(before).length > 0; before = pieces.at(-1)!.after) {
    const row = mostTellingFirst.find((one) => !explains(before, one));
    pieces.push(row ? pieceFor(row, rows, before, aim) : { fill: pegsNotIn(aim, before), before, after: aim });
  }
  return pieces;
}

function pieceFor(row: Row, rows: readonly Row[], before: Draft, aim: Code): RowPiece {
  const stay = pegsNotIn(aim, before).filter(({ slot, color }) => row.guess[slot] === color);
  const placed = withPegs(before, stay);
  // Of two pegs of a color, the one that some row has in place comes first, so that row's key peg does not change later.
  const isInPlace = ({ slot, color }: Cell) => Number(rows.some(({ guess }) => guess[slot] === color));
  const move: Cell[] = [];
  for (const peg of pegsNotIn(aim, placed).sort((one, other) => isInPlace(other) - isInPlace(one))) {
    if (addsKeyPeg(withPegs(placed, move), peg.color, row)) move.push(peg);
  }
  move.sort((one, other) => row.guess.indexOf(one.color) - row.guess.indexOf(other.color) || one.slot - other.slot);
  if (stay.length > 0 && stay.length + move.length > MOST_MIXED) return { row, stay, move: [], before, after: placed };
  return { row, stay, move, before, after: withPegs(placed, move) };
}

/** Whether one more peg of the color, in any slot, would give the row one more key peg. */
function addsKeyPeg(draft: Draft, color: number, row: Row): boolean {
  return countOf(color, row.guess) > countOf(color, colorsOf(pegsOf(draft)));
}

/** The colors of the row's pegs that the draft gives no key peg to. */
export function sparePegs(row: Row, draft: Draft): number[] {
  return pegsBeyond(row.guess, colorsOf(pegsOf(draft)));
}

/** A row whose key pegs the draft has all explained, and which one more peg of the color would give one too many. */
export function rowAgainst(rows: readonly Row[], draft: Draft, color: number): Row | undefined {
  const plainestFirst = rows.toSorted((one, other) => keyPegs(one) - keyPegs(other));
  return plainestFirst.find(
    (row) => addsKeyPeg(draft, color, row) && keyPegs(feedbackFrom(draft, row)) === keyPegs(row),
  );
}
