import type { PuzzleRows } from '@codebreaker/engine/puzzle-id';
import { isOut, type RuledOut } from '../board/marks.ts';
import type { Drawing } from '../board/row-marks.ts';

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
