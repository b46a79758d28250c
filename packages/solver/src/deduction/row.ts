import { fits, score, type Clue, type Code, type Feedback } from '@codebreaker/engine';

/** A clue with its place on the board, counted from 1. */
export interface Row extends Clue {
  readonly number: number;
}

export const clueOf = (secret: Code, guess: Code): Clue => ({ guess, ...score(secret, guess) });

export const fitsAll = (clues: readonly Clue[], code: Code): boolean => clues.every((clue) => fits(code, clue));

export function rowsOf(clues: readonly Clue[]): Row[] {
  return clues.map(({ guess, correct, misplaced }, index) => ({ guess, correct, misplaced, number: index + 1 }));
}

/** Leaves out each row that only repeats an earlier one. */
export function distinctRows(rows: readonly Row[]): Row[] {
  const seen = new Set<string>();
  return rows.filter(({ guess, correct, misplaced }) => {
    const key = `${guess.join('')}=${correct},${misplaced}`;
    return !seen.has(key) && seen.add(key);
  });
}

/** Each row once. */
export function inBoardOrder(rows: Iterable<Row>): Row[] {
  return [...new Set(rows)].sort((one, other) => one.number - other.number);
}

export function numbersOf(rows: readonly Row[]): number[] {
  return rows.map(({ number }) => number);
}

export function keyPegs({ correct, misplaced }: Feedback): number {
  return correct + misplaced;
}

/** The row that found the most pegs; of equals, the one with more in place, and then the latest. */
export function strongestRow(rows: readonly Row[]): Row | undefined {
  return rows.toSorted((a, b) => keyPegs(a) - keyPegs(b) || a.correct - b.correct).at(-1);
}

export function totalKeyPegs(rows: readonly Row[]): number {
  return rows.reduce((total, row) => total + keyPegs(row), 0);
}

export function countOf(color: number, pegs: Code): number {
  return pegs.reduce((count, peg) => count + Number(peg === color), 0);
}

/** Each color once, in order of appearance. */
export function colorsIn(pegs: Code): number[] {
  return [...new Set(pegs)];
}

export const hasDouble = (pegs: Code): boolean => new Set(pegs).size < pegs.length;

/** How many different feedbacks the codes would give a guess. */
export function countParts(codes: readonly Code[], guess: Code): number {
  const feedbacks = codes.map((code) => score(code, guess));
  return new Set(feedbacks.map(({ correct, misplaced }) => correct * 10 + misplaced)).size;
}

export const tellsApart = (codes: readonly Code[], guess: Code): boolean => countParts(codes, guess) === codes.length;

/** The pegs that are left when `others` each take away one of their color. */
export function pegsBeyond(pegs: Code, others: Code): number[] {
  return pegs.filter((peg, slot) => countOf(peg, pegs.slice(0, slot)) >= countOf(peg, others));
}

export function differingSlots(one: Code, other: Code): number[] {
  return [...one.keys()].filter((slot) => one[slot] !== other[slot]);
}

export function shareNoColor(rows: readonly Row[]): boolean {
  const colors = rows.flatMap(({ guess }) => colorsIn(guess));
  return colorsIn(colors).length === colors.length;
}
