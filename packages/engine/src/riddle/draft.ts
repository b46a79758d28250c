import type { Code } from '../code.ts';
import type { Feedback } from '../feedback.ts';
import type { Rules } from '../rules.ts';
import type { RiddleLine } from './lines.ts';

/** A riddle as far as it has been read. */
export interface Draft {
  /** The board that the rows were read on. */
  readonly rules: Rules;
  /** The board that the riddle itself suggests. */
  readonly inferred: Rules;
  readonly rows: readonly DraftRow[];
  /** What is said of the board. */
  readonly facts: readonly RiddleLine[];
  /** The same, with the header and the key. */
  readonly obeyed: readonly RiddleLine[];
  /** The lines that were not used. */
  readonly skipped: readonly RiddleLine[];
}

export interface DraftRow extends RiddleLine {
  readonly guess: Code;
  /** Its feedback as it was written. */
  readonly words: string;
  /** Missing until it has been read or answered. */
  readonly feedback?: Feedback;
  /** Equal for rows that one answer serves. */
  readonly about: string;
  /** A line that may say what its words mean, but was not understood. */
  readonly key?: RiddleLine;
  /** Whether it may be of another game. */
  readonly isStranger: boolean;
}

/** Each gives the feedback for a row's `about` or, with none, leaves out the line or row that has that text. */
export type Answers = readonly { readonly about: string; readonly feedback?: Feedback }[];

/** The first unclear row of each set that one answer serves. */
export function questionsOf({ rows }: Draft): DraftRow[] {
  const asked = new Set<string>();
  return rows.filter(({ feedback, about }) => !feedback && !asked.has(about) && asked.add(about));
}
