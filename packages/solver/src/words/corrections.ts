import type { Clue, Feedback } from '@codebreaker/engine';
import type { Fix } from '../deduction/fixes.ts';

export interface Correction extends Clue {
  /** Whether it only exchanges the two counts. */
  readonly isSwap: boolean;
}

export interface Corrections {
  /** The conflict with its whole proof, and then the offer. */
  readonly text: string;
  /** What leads into the corrections. */
  readonly offer: string;
  /** For each row that can mend the conflict by itself, what it could be instead. The likeliest slips come first. */
  readonly rows: readonly { readonly row: number; readonly now: Clue; readonly options: readonly Correction[] }[];
}

const isSwap = (now: Feedback, other: Feedback) => other.correct === now.misplaced && other.misplaced === now.correct;

/** 0 for black and white swapped, and otherwise the number of key pegs to add, take away or change. */
function slipBetween(now: Feedback, other: Feedback): number {
  const [correct, misplaced] = [other.correct - now.correct, other.misplaced - now.misplaced];
  return isSwap(now, other) ? 0 : Math.max(Math.abs(correct), Math.abs(misplaced), Math.abs(correct + misplaced));
}

/** A conflict as the apps offer it. */
export function describeConflict(
  clues: readonly Clue[],
  { text, fixes }: { text: string; fixes: readonly Fix[] },
): Corrections {
  const slipOf = (fix: Fix) => slipBetween(clues[fix.row - 1]!, fix);
  const likeliestFirst = fixes.toSorted((one, other) => slipOf(one) - slipOf(other));
  const rows = [...new Set(likeliestFirst.map(({ row }) => row))].map((row) => {
    const now = clues[row - 1]!;
    const options = likeliestFirst
      .filter((fix) => fix.row === row)
      .map((fix) => ({ guess: now.guess, correct: fix.correct, misplaced: fix.misplaced, isSwap: isSwap(now, fix) }));
    return { row, now, options };
  });
  const offer =
    rows.length > 0
      ? 'Any one of these would mend it, and the likeliest slips come first:'
      : 'No change to a single row mends it, so check them all.';
  return { text: `No code fits. ${text} ${offer}`, offer, rows };
}
