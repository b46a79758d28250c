import type { Clue, Code, Phrase, Rules } from '@codebreaker/engine';
import { placeOf, unpack } from '../kernel/packed.ts';
import { positionAfter } from '../codes/position.ts';
import { rowsOf } from '../deduction/row.ts';
import { recommend } from '../grading/recommend.ts';
import { guessesLeft } from '../grading/turn.ts';
import { whyPlay } from '../words/merits.ts';
import type { WordOptions } from '../words/vocabulary.ts';

export interface Advice {
  /** How many codes still fit. This is always exact. */
  readonly remaining: number;
  readonly best: Code;
  /** Whether the best guess is one of the codes that fit. */
  readonly canWin: boolean;
  /** From now on, the winning guess included, as if there were no limit after this one. */
  readonly expectedGuesses: number;
  /** The chance of winning within the board's limit on guesses, if that is less than certain. */
  readonly winChance?: number;
  /** Whether `best` and its figures are proved rather than estimated. */
  readonly exact: boolean;
  /** One or two sentences that begin with the best guess. */
  readonly why: Phrase;
}

/** The guess with the best chance of winning within the limit, and of those the quickest; and why. */
export function advise(rules: Rules, clues: readonly Clue[], options?: WordOptions): Advice {
  const position = positionAfter(rules, clues);
  const left = guessesLeft(rules, clues.length);
  const { guess, total, wins, exact } = recommend(position, left);
  const remaining = position.codes.length;
  const best = unpack(rules, guess);
  return {
    remaining,
    best,
    canWin: placeOf(position.codes, guess) >= 0,
    expectedGuesses: total / remaining,
    ...(wins < remaining && { winChance: wins / remaining }),
    exact,
    why: whyPlay({ position, rows: rowsOf(clues), left, guess: best }, options),
  };
}
