import type { PuzzleRows } from '@codebreaker/engine/ids/puzzle-id';
import type { Drawing } from '@codebreaker/referee/drawing/marks';
import type { TemplateResult } from 'lit';
import { guessTable, guessTableStyles } from '../board/guess-table.ts';
import { pegStyles } from '../board/peg.ts';

/** A puzzle's rows, with some of them lit or with a step drawn on them. */
export function puzzleRows({ rules, clues }: PuzzleRows, lit: readonly number[] | Drawing = {}): TemplateResult {
  return guessTable(rules, clues, { name: 'Rows', ...('length' in lit ? { marked: lit } : lit) });
}

export const rowStyles = [pegStyles, guessTableStyles];
