import { formatClue, type Clue, type Rules } from '@codebreaker/engine';
import type { Conflict } from '@codebreaker/solver';
import { describeConflict } from '@codebreaker/solver/words/corrections';
import { PIN_LEGEND, renderSteps } from './proof.ts';
import { createStyle } from './style.ts';

/** Plain text, since it also serves as an error. */
export function renderConflict(rules: Rules, clues: readonly Clue[], conflict: Conflict): string[] {
  const { text, offer, rows } = describeConflict(clues, conflict);
  const corrections = rows.map(({ row, now, options }) => {
    const counts = options.map(
      ({ correct, misplaced, isSwap }) => `${correct},${misplaced}${isSwap ? ' (swapped)' : ''}`,
    );
    return `- Row ${row}, ${formatClue(rules, now)}, to ${counts.join(' or ')}`;
  });
  if (conflict.steps.length === 0) return [text, ...corrections];
  const proof = renderSteps(createStyle(false), conflict.steps);
  return [`No code fits. ${conflict.verdict} ${PIN_LEGEND}`, ...proof, offer, ...corrections];
}
