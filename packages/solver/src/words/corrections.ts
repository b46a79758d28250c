import type { Clue, Feedback } from '@codebreaker/engine';
import { say, type Sentence } from '@codebreaker/messages';
import type { Fix } from '../deduction/fixes.ts';

export interface Correction extends Clue {
  /** Whether it only exchanges the two counts. */
  readonly isSwap: boolean;
}

export interface Corrections {
  /** What leads into the corrections. */
  readonly offer: Sentence;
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
export function describeConflict(clues: readonly Clue[], fixes: readonly Fix[]): Corrections {
  const slipOf = (fix: Fix) => slipBetween(clues[fix.row - 1]!, fix);
  const likeliestFirst = fixes.toSorted((one, other) => slipOf(one) - slipOf(other));
  const rows = [...new Set(likeliestFirst.map(({ row }) => row))].map((row) => {
    const now = clues[row - 1]!;
    const options = likeliestFirst
      .filter((fix) => fix.row === row)
      .map((fix) => ({ guess: now.guess, correct: fix.correct, misplaced: fix.misplaced, isSwap: isSwap(now, fix) }));
    return { row, now, options };
  });
  const offer = rows.length > 0 ? say('solve.corrections') : say('solve.noCorrection');
  return { offer, rows };
}
