import { formatClue, type Clue, type Rules } from '@codebreaker/engine';
import { describeConflict, type Conflict } from '@codebreaker/solver';

export function renderConflict(rules: Rules, clues: readonly Clue[], conflict: Conflict): string[] {
  const { text, rows } = describeConflict(clues, conflict);
  const corrections = rows.map(({ row, now, options }) => {
    const counts = options.map(({ correct, misplaced }) => `${correct},${misplaced}`);
    return `- Row ${row}, ${formatClue(rules, now)}, to ${counts.join(' or ')}`;
  });
  return [text, ...corrections];
}
