import type { Clue } from '@codebreaker/engine';
import type { PuzzleRows } from '@codebreaker/engine/ids/puzzle-id';
import type { Step } from '@codebreaker/solver/coach';
import type { Draft } from '@codebreaker/solver/bets/draft';
import type { Choice } from '@codebreaker/solver/bets/question';
import { tallyOf, type Tally } from '@codebreaker/solver/bets/tally';
import type { Mark } from '@codebreaker/solver/deduction/marks';
import { isOut, type RuledOut } from './grid.ts';

/** Reasoning to draw on the rows. Rows count from 1. */
export interface Drawing {
  /** Rows to draw attention to. */
  readonly marked?: readonly number[];
  readonly marks?: readonly Mark[];
  /** `compared`: the marked rows are alike but for their marked pegs. `scored`: the marks are those of a whole code. */
  readonly reading?: 'compared' | 'scored';
  /** Whether it holds only under a supposition. */
  readonly isSupposed?: boolean;
  /** The guess being built. With it, every row counts along. */
  readonly tried?: Draft;
  /** The pegs that can be picked, to answer a question. */
  readonly choices?: readonly Choice[];
}

const READINGS: Partial<Record<Step['technique'], Drawing['reading']>> = {
  'compare-slots': 'compared',
  'compare-pegs': 'compared',
  'check-a-row': 'scored',
};

export function drawingOf({ rows, marks, technique }: Pick<Step, 'rows' | 'marks' | 'technique'>): Drawing {
  return { marked: rows, marks, reading: READINGS[technique] };
}

/** What is drawn on one peg. */
export interface Spot {
  readonly mark?: Mark['is'];
  /** The key peg that it wears. */
  readonly pin?: 'R' | 'W' | 'either';
  /** The key peg that it would earn from the guess being built, and whether the row objects to that. */
  readonly triedPin?: 'R' | 'W';
  readonly isBlamed?: boolean;
  readonly choice?: Choice;
  /** In a row that is compared with another, whether the other has it too. */
  readonly side?: 'alike' | 'apart';
}

export const tallyOn = (clue: Clue, { tried }: Drawing): Tally | undefined => tried && tallyOf(clue, tried);

/** One for each slot of the row. A peg wears one key peg, and a proved one comes first. */
export function spotsOn(clue: Clue, row: number, drawing: Drawing): Spot[] {
  const { marked, marks = [], reading, choices } = drawing;
  const tally = tallyOn(clue, drawing);
  const own = marks.filter((mark) => mark.row === row);
  const isCompared = reading === 'compared' && marked?.includes(row);
  // While a black key peg is unclaimed, a peg that earns one may earn that.
  const isWhite = reading === 'scored' || own.filter(({ is }) => is === 'correct').length >= clue.correct;
  return clue.guess.map((_, slot) => {
    const mark = own.find((one) => one.slot === slot + 1)?.is;
    const pin = mark === 'correct' ? 'R' : mark !== 'earns' ? undefined : isWhite ? 'W' : 'either';
    const side = !isCompared ? undefined : mark ? 'apart' : 'alike';
    const choice = choices?.find((one) => one.row === row && one.slot === slot);
    return {
      mark,
      pin,
      side,
      choice,
      triedPin: pin ? undefined : tally?.earned[slot],
      isBlamed: tally?.blamed.includes(slot),
    };
  });
}

/** The drawing, with every other peg struck whose color one of the grids has out. Compared rows are left as they are. */
export function withColorsOut({ rules, clues }: PuzzleRows, drawing: Drawing, ...grids: RuledOut[]): Drawing {
  const { marked, marks = [], reading } = drawing;
  const struck = clues
    .flatMap(({ guess }, index) => guess.map((color, slot) => ({ color, row: index + 1, slot: slot + 1 })))
    .filter(({ color }) => grids.some((grid) => isOut(rules, grid, color)))
    .filter(({ row }) => !(reading && marked?.includes(row)))
    .filter(({ row, slot }) => !marks.some((mark) => mark.row === row && mark.slot === slot));
  return { ...drawing, marks: [...marks, ...struck.map(({ row, slot }) => ({ row, slot, is: 'out' as const }))] };
}
