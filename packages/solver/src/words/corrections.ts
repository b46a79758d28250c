import type { Clue } from '@codebreaker/engine';
import type { Fix } from '../deduction/fixes.ts';

export interface Corrections {
  /** The conflict with its whole proof, and then the offer. */
  readonly text: string;
  /** What leads into the corrections. */
  readonly offer: string;
  /** For each row that can mend the conflict by itself, what it could be instead, the smallest change first. */
  readonly rows: readonly { readonly row: number; readonly now: Clue; readonly options: readonly Clue[] }[];
}

/** A conflict as the apps offer it. */
export function describeConflict(
  clues: readonly Clue[],
  { text, fixes }: { text: string; fixes: readonly Fix[] },
): Corrections {
  const rows = [...new Set(fixes.map(({ row }) => row))].map((row) => {
    const now = clues[row - 1]!;
    const change = (other: Clue) => Math.abs(other.correct - now.correct) + Math.abs(other.misplaced - now.misplaced);
    const options = fixes
      .filter((fix) => fix.row === row)
      .map(({ correct, misplaced }) => ({ guess: now.guess, correct, misplaced }));
    return { row, now, options: options.sort((a, b) => change(a) - change(b)) };
  });
  const offer =
    rows.length > 0 ? 'Any one of these would mend it:' : 'No change to a single row mends it, so check them all.';
  return { text: `No code fits. ${text} ${offer}`, offer, rows };
}
