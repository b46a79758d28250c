import type { Clue, Code, Phrase, Rules } from '@codebreaker/engine';
import { Appraiser, coachBudget } from '../search/appraiser.ts';
import { placeOf, unpack } from '../kernel/packed.ts';
import { positionAfter } from '../codes/position.ts';
import { whyPlay } from '../words/merits.ts';

export interface Advice {
  /** How many codes still fit. This is always exact. */
  readonly remaining: number;
  readonly best: Code;
  /** Whether the best guess is one of the codes that fit. */
  readonly canWin: boolean;
  /** From now on, the winning guess included. */
  readonly expectedGuesses: number;
  /** Whether `best` and `expectedGuesses` are proved rather than estimated. */
  readonly exact: boolean;
  /** One or two sentences that begin with the best guess. */
  readonly why: Phrase;
}

/** The best next guess, and why. It always could win or splits the codes left, so following it ends in a win. */
export function advise(rules: Rules, clues: readonly Clue[]): Advice {
  const position = positionAfter(rules, clues);
  const appraiser = new Appraiser(coachBudget(rules, 'advice'));
  const best = appraiser.best(position);
  const remaining = position.codes.length;
  return {
    remaining,
    best: unpack(rules, best.guess),
    canWin: placeOf(position.codes, best.guess) >= 0,
    expectedGuesses: best.total / remaining,
    exact: best.exact,
    why: whyPlay(position, best, () => appraiser.bestMember(position, best)),
  };
}
