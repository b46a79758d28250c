import type { Clue, Code, Rules } from '@codebreaker/engine';
import { advise, type Advice } from './advice.ts';
import { findConflict, type Conflict } from './conflict.ts';
import { withoutRepeats, type WithoutRepeats } from './without-repeats.ts';
import type { WordOptions } from '../words/vocabulary.ts';

export type Consultation =
  | { readonly kind: 'open'; readonly advice: Advice; readonly withoutRepeats?: WithoutRepeats }
  | { readonly kind: 'conflict'; readonly conflict: Conflict }
  | { readonly kind: 'solved'; readonly code: Code; readonly guesses: number };

/** Where things stand when a person gives the feedback, and may have got it wrong. */
export function consult(rules: Rules, clues: readonly Clue[], options?: WordOptions): Consultation {
  const conflict = findConflict(rules, clues, options);
  if (conflict) return { kind: 'conflict', conflict };
  const win = clues.findIndex(({ correct }) => correct === rules.pegs);
  return win === -1
    ? { kind: 'open', advice: advise(rules, clues, options), withoutRepeats: withoutRepeats(rules, clues) }
    : { kind: 'solved', code: clues[win]!.guess, guesses: win + 1 };
}
