import type { Code, Phrase, Rules } from '@codebreaker/engine';
import { at } from '../../deduction/claim.ts';
import type { Cell } from '../../deduction/notes.ts';
import type { Row } from '../../deduction/row.ts';
import { nameRows } from '../grammar.ts';
import { phrase } from '../phrase.ts';
import { stateClaims } from '../proof/claims.ts';
import { namePlaced, type Voice } from './pegs.ts';

// What is said before the first piece of a bet, and after the last.

export function introduceBets({ nouns }: Voice): string {
  return `A guess can be the code only if it explains every row's ${nouns.either}s.`;
}

export function keepOwn(rules: Rules, pegs: readonly Cell[]): string {
  return `You have put ${namePlaced(rules, pegs)}, so build on that.`;
}

export function startFromKnown(rules: Rules, pegs: readonly Cell[]): string {
  const claims = pegs.map(({ color, slot }) => at(color, slot));
  return `You know that ${stateClaims(rules, claims)}.`;
}

export function alreadyExplains(rows: readonly Row[]): string {
  return `Your pegs so far explain ${nameRows(...rows)}.`;
}

export interface Stakes {
  /** Every slot has been proved. */
  readonly isProved: boolean;
  /** Against the dodger, a guess that fits cannot win while another code does. */
  readonly canWin: boolean;
  readonly isLast: boolean;
}

export function offerGuess(guess: Code, { isProved, canWin, isLast }: Stakes): Phrase {
  if (isProved) return phrase`Every slot is known, so the code is ${guess}.`;
  if (!isLast) {
    return canWin ? phrase`${guess} fits every row, so it could be the code.` : phrase`${guess} fits every row.`;
  }
  return canWin
    ? phrase`${guess} fits every row, so it could be the code. This is your last guess, and only one that fits can win.`
    : phrase`${guess} fits every row. This is your last guess.`;
}

export function offerOpening(guess: Code): Phrase {
  return phrase`There is nothing to work out before the first guess. Any mix of pegs is a good start, such as ${guess}.`;
}

/** For a player who asks again when the guess is built. */
export function nothingToAdd(guess: Code, isLast: boolean): Phrase {
  return isLast ? phrase`All that is left is to play ${guess}.` : phrase`Play ${guess}, and see what it gets.`;
}
