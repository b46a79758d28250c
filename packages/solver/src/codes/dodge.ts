import type { Clue, Code, Rules } from '@codebreaker/engine';
import { listCandidates } from './candidates.ts';
import { partition, partsOf, type Part } from './partition.ts';
import { beginWith, positionAfter, type Position } from './position.ts';
import { pack, packFeedback, unpack, type Packed, type PackedCodes } from '../kernel/packed.ts';
import { keepMatching } from '../kernel/scoring.ts';
import { noCodeFits } from '../solver-error.ts';

/**
 * The feedback that leaves the most codes. Of equals it is the one with the fewest correct pegs, and then the fewest
 * misplaced, so it is the win only when no other code is left.
 */
export function dodgersAnswer(parts: readonly Part[]): Part {
  if (parts.length === 0) throw noCodeFits();
  return parts.reduce((most, part) => (part.size > most.size ? part : most));
}

/** The position that the dodger's answer leaves. */
export function afterDodge(position: Position, guess: Packed): Position {
  const { rules, codes, played } = position;
  const answer = dodgersAnswer(partsOf(position, unpack(rules, guess)));
  const kept = keepMatching(rules.pegs, codes, guess, packFeedback(rules, answer), new Int32Array(answer.size));
  return { rules, codes: kept, played: [...played, guess] };
}

/** A code that fits the clues and gives the guess the dodger's answer. */
export function dodge(rules: Rules, clues: readonly Clue[], guess: Code): Code {
  return listCandidates(rules, [...clues, { guess, ...dodgersAnswer(partition(rules, clues, guess)) }], 1)[0]!;
}

/** `dodge` for a game that goes on. It keeps the codes that fit, so that a late answer need not list the board again. */
export function createDodger(): typeof dodge {
  let kept: { board: string; clues: readonly Clue[]; codes: PackedCodes } | undefined;
  return (rules, clues, guess) => {
    // The whole board can be too large to hold.
    if (clues.length === 0) return dodge(rules, clues, guess);
    const codes =
      kept?.board === rules.key && kept.clues.length === clues.length && beginWith(clues, kept.clues)
        ? kept.codes
        : positionAfter(rules, clues).codes;
    const position = { rules, codes, played: [] };
    const answer = dodgersAnswer(partsOf(position, guess));
    const left = answer.size === codes.length ? codes : afterDodge(position, pack(rules, guess)).codes;
    kept = { board: rules.key, clues: [...clues, { guess, ...answer }], codes: left };
    return unpack(rules, left[0]!);
  };
}
