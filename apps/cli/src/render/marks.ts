import type { Clue, Rules } from '@codebreaker/engine';
import { drawingOf, spotsOn, type Spot } from '@codebreaker/referee/drawing/marks';
import type { Step } from '@codebreaker/solver/coach';
import type { Page } from '../terminal/screen.ts';
import { renderBoard, renderItems } from './board.ts';
import { explainSpots } from './tray.ts';

/** The rows that steps are about. */
export interface Position {
  readonly rules: Rules;
  readonly clues: readonly Clue[];
}

/** The rows that the step reads and has marks on. There are none in lines, as the reader may be a program or a voice. */
function rowsDrawn({ style }: Page, { rows = [], marks }: Step): number[] {
  return style.isDrawn ? rows.filter((row) => marks.some((mark) => mark.row === row)) : [];
}

export function renderMarkedRows(page: Page, { rules, clues }: Position, step: Step): string[] {
  const rows = rowsDrawn(page, step);
  const board = rows.length > 0 ? renderBoard(page, rules, clues, { drawing: drawingOf(step) }) : [];
  return rows.map((row) => board[row]!);
}

/** What the signs that the steps use mean. */
export function renderSigns(page: Page, { clues }: Position, steps: readonly Step[]): string[] {
  const spotsIn = (step: Step): Spot[] => [
    ...rowsDrawn(page, step).flatMap((row) => spotsOn(clues[row - 1]!, row, drawingOf(step))),
    ...(step.steps ?? []).flatMap(spotsIn),
  ];
  return renderItems(page, explainSpots(page.style, steps.flatMap(spotsIn)));
}
