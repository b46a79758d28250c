import { formatClue, type Rules } from '@codebreaker/engine';
import type { Impasse } from '@codebreaker/referee/solving/position';
import type { Page } from '../terminal/screen.ts';
import { PIN_LEGEND, renderSteps } from './proof.ts';
import { createStyle } from '../terminal/style.ts';

const PLAIN_PAGE: Page = {
  style: createStyle({ isDrawn: false, hasColor: false }),
  columns: Infinity,
  wrap: (...paragraphs) => paragraphs,
  fold: (...lines) => lines,
};

/** Plain text, since it also serves as an error. */
export function renderConflict(rules: Rules, { conflict, corrections: { text, offer, rows } }: Impasse): string[] {
  const corrections = rows.map(({ row, now, options }) => {
    const counts = options.map(
      ({ correct, misplaced, isSwap }) => `${correct},${misplaced}${isSwap ? ' (swapped)' : ''}`,
    );
    return `- Row ${row}, ${formatClue(rules, now)}, to ${counts.join(' or ')}`;
  });
  if (conflict.steps.length === 0) return [text, ...corrections];
  const proof = renderSteps(PLAIN_PAGE, conflict.steps);
  return [`No code fits. ${conflict.verdict} ${PIN_LEGEND}`, ...proof, offer, ...corrections];
}
