import type { Clue, Code, Rules } from '@codebreaker/engine';
import { listCandidates } from './candidates.ts';
import { partition, type Part } from './partition.ts';
import { noCodeFits } from '../solver-error.ts';

/**
 * The feedback that leaves the most codes. Of equals it is the one with the fewest correct pegs, and then the fewest
 * misplaced, so it is the win only when no other code is left.
 */
export function dodgersAnswer(rules: Rules, clues: readonly Clue[], guess: Code): Part {
  const parts = partition(rules, clues, guess);
  if (parts.length === 0) throw noCodeFits();
  return parts.reduce((largest, part) => (part.size > largest.size ? part : largest));
}

/** A code that fits the clues and gives the guess the dodger's answer. */
export function dodge(rules: Rules, clues: readonly Clue[], guess: Code): Code {
  return listCandidates(rules, [...clues, { guess, ...dodgersAnswer(rules, clues, guess) }], 1)[0]!;
}
