import type { Clue, Code, Rules } from '@codebreaker/engine';
import { listCandidates } from './candidates.ts';
import { partition, partsOf, type Part } from './partition.ts';
import type { Position } from './position.ts';
import { packFeedback, unpack, type Packed } from '../kernel/packed.ts';
import { keepMatching } from '../kernel/scoring.ts';
import { noCodeFits } from '../solver-error.ts';

/**
 * The feedback that leaves the most codes. Of equals it is the one with the fewest correct pegs, and then the fewest
 * misplaced, so it is the win only when no other code is left.
 */
export function dodgersAnswer(rules: Rules, clues: readonly Clue[], guess: Code): Part {
  const parts = partition(rules, clues, guess);
  if (parts.length === 0) throw noCodeFits();
  return largestOf(parts);
}

const largestOf = (parts: readonly Part[]) => parts.reduce((most, part) => (part.size > most.size ? part : most));

/** The same answer, for codes that are already listed. */
export function answerIn(position: Position, guess: Code): Part {
  return largestOf(partsOf(position, guess));
}

/** The position that the dodger's answer leaves. */
export function afterDodge(position: Position, guess: Packed): Position {
  const { rules, codes, played } = position;
  const answer = answerIn(position, unpack(rules, guess));
  const kept = keepMatching(rules.pegs, codes, guess, packFeedback(rules, answer), new Int32Array(answer.size));
  return { rules, codes: kept, played: [...played, guess] };
}

/** A code that fits the clues and gives the guess the dodger's answer. */
export function dodge(rules: Rules, clues: readonly Clue[], guess: Code): Code {
  return listCandidates(rules, [...clues, { guess, ...dodgersAnswer(rules, clues, guess) }], 1)[0]!;
}
