import { whyImpossible, type Feedback } from '../feedback.ts';
import { preferring } from '../lists.ts';

/** What a mark or a word says of a peg. */
export type Meaning = 'placed' | 'misplaced' | 'absent';

/** One thing that a text could mean. */
export interface Reading extends Feedback {
  /** Equal for readings that take the same marks or words in the same sense. Plain English and bare counts have none. */
  readonly notation?: string;
  /** Set if it counts only where other rows show that its notation is the one in use. */
  readonly isUnusual?: boolean;
  /** The color of the pin for a peg in place, if the text names one. It is red in some boxes and black in others. */
  readonly pin?: string;
}

/** The readings that are rivals. One that the board rules out is none, but stays if it is alone, to be explained. */
export function likeliest(pegs: number, readings: readonly Reading[]): readonly Reading[] {
  const usual = preferring(readings, ({ isUnusual }) => !isUnusual);
  return preferring(usual, (reading) => reading.notation === undefined || !whyImpossible(pegs, reading));
}
