import { formatClue, type Clue, type Rules } from '@codebreaker/engine';
import type { Conflict } from '@codebreaker/solver';

/** The conflict in words, and each correction as `offer` puts it. */
export function renderConflict(
  rules: Rules,
  clues: readonly Clue[],
  { text, fixes }: Conflict,
  offer: (row: number, clue: string) => string,
): string[] {
  const corrections = fixes.map(({ row, ...feedback }) =>
    offer(row, formatClue(rules, { ...clues[row - 1]!, ...feedback })),
  );
  return [
    `No code fits. ${text}`,
    fixes.length > 0 ? 'Any one of these would mend it:' : 'No change to a single row mends it, so check them all.',
    ...corrections.map((correction) => `  ${correction}`),
  ];
}
