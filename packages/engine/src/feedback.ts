import { say, type KeyPegs, type Sentence } from '@codebreaker/messages';
import type { Code } from './code.ts';
import { InputError } from './input-error.ts';
import type { Rules } from './rules.ts';

export interface Feedback {
  /** Pegs of the right color in the right slot. */
  readonly correct: number;
  /** Pegs of the right color in the wrong slot. */
  readonly misplaced: number;
}

/** A guess and the feedback it got: one row of a board. */
export interface Clue extends Feedback {
  readonly guess: Code;
}

/** `R` is correct, `W` misplaced and `O` no pin. */
export type Pin = 'R' | 'W' | 'O';

/**
 * For each slot of the guess, the slot of the secret that its peg is paired with, or -1. Equal pegs in the same slot
 * pair first. Each other peg of the guess, left to right, then takes the first peg of its color that is still free,
 * so no peg on either side counts twice.
 */
export function matchPegs(secret: Code, guess: Code): number[] {
  const matches = guess.map((peg, slot) => (peg === secret[slot] ? slot : -1));
  for (let slot = 0; slot < guess.length; slot++) {
    for (let at = 0; at < secret.length && matches[slot] === -1; at++) {
      if (secret[at] === guess[slot] && !matches.includes(at)) matches[slot] = at;
    }
  }
  return matches;
}

export function score(secret: Code, guess: Code): Feedback {
  const matches = matchPegs(secret, guess);
  let correct = 0;
  let misplaced = 0;
  for (let slot = 0; slot < matches.length; slot++) {
    if (matches[slot] === slot) correct++;
    else if (matches[slot] !== -1) misplaced++;
  }
  return { correct, misplaced };
}

/** The rows that these guesses make against a secret. */
export const cluesOf = (secret: Code, guesses: readonly Code[]): Clue[] =>
  guesses.map((guess) => ({ guess, ...score(secret, guess) }));

/** Whether `code` could be the secret, as far as this clue can tell. */
export function fits(code: Code, clue: Clue): boolean {
  const { correct, misplaced } = score(code, clue.guess);
  return correct === clue.correct && misplaced === clue.misplaced;
}

/** One pin for each slot, always in the order R, W, O, so that they say nothing about slots. */
export function pinsOf(pegs: number, { correct, misplaced }: Feedback): Pin[] {
  return Array.from({ length: pegs }, (_, place) => (place < correct ? 'R' : place < correct + misplaced ? 'W' : 'O'));
}

/** "2 correct, 1 misplaced". */
export function describeFeedback({ correct, misplaced }: Feedback): Sentence {
  return say('common.feedback', { correct, misplaced });
}

/** The key pegs alone, to stand in a sentence. */
export const keyPegsOf = ({ correct, misplaced }: Feedback): KeyPegs => ({ correct, misplaced });

/** Returns the feedback if the board's number of pegs allows it, and otherwise throws the reason. */
export function requireFeedback(rules: Rules, feedback: Feedback): Feedback {
  const { correct, misplaced } = feedback;
  if (![correct, misplaced].every((count) => Number.isInteger(count) && count >= 0)) {
    throw new InputError(say('input.wholeCounts'));
  }
  const reason = whyImpossible(rules.pegs, feedback);
  if (reason)
    throw new InputError(say(`input.impossible.${reason}`, { feedback: describeFeedback(feedback), pegs: rules.pegs }));
  return feedback;
}

export function whyImpossible(pegs: number, { correct, misplaced }: Feedback): 'tooMany' | 'lastPeg' | undefined {
  if (correct + misplaced > pegs) return 'tooMany';
  return correct === pegs - 1 && misplaced === 1 ? 'lastPeg' : undefined;
}
