import type { Code, Rules } from '@codebreaker/engine';
import { listPegs, pegOf } from '@codebreaker/engine/code';
import { list, say, type List } from '@codebreaker/messages';
import type { Cell } from '../deduction/notes.ts';
import { colorsIn, numbersOf, type Row } from '../deduction/row.ts';

export const listRows = (rows: readonly Row[], join: 'and' | 'or' = 'and'): List => list(join, numbersOf(rows));

/** Each color once, in the board's order. */
export const listColors = (rules: Rules, colors: Code, join?: 'and' | 'or'): List =>
  listPegs(
    rules,
    colorsIn(colors).sort((one, other) => one - other),
    join,
  );

/** "red in slot 1 and blue in slot 3". */
export const listPlaced = (rules: Rules, pegs: readonly Cell[]): List =>
  list(
    'and',
    pegs.map(({ color, slot }) => say('common.pegInSlot', { peg: pegOf(rules, color), slot: slot + 1 })),
  );
