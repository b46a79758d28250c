import type { Clue, Code, Rules } from '@codebreaker/engine';
import { dodge } from '../codes/dodge.ts';
import { advise, type AdviceOptions } from './advice.ts';
import { clueOf } from '../deduction/row.ts';

/**
 * The coach's own game: the best guess at every row, chosen from the rows alone, until it wins or the limit stops it.
 * The dodger holds no one code, so against it the secret that comes back is the one that it ended on.
 */
export function playThrough(rules: Rules, secret: Code, { dodging }: AdviceOptions = {}) {
  const clues: Clue[] = [];
  while (clues.length < rules.limit && clues.at(-1)?.correct !== rules.pegs) {
    const guess = advise(rules, clues, { dodging }).best;
    if (dodging) secret = dodge(rules, clues, guess);
    clues.push(clueOf(secret, guess));
  }
  return { secret, guesses: clues.map(({ guess }) => guess) };
}
