import { fits, type Clue, type Code, type Rules } from '@codebreaker/engine';
import { pegsOf } from '@codebreaker/engine/code';
import { say, type Pegs, type Sentence } from '@codebreaker/messages';
import { rowsOf } from '../deduction/row.ts';
import { listRows } from './lists.ts';

interface Choice {
  readonly guess: Code;
  readonly clues: readonly Clue[];
  /** How many of the latest rows it was held against, and how many codes fit those. */
  readonly remembered: number;
  readonly choices: number;
}

/** Why the computer played a code that it picked at random. */
export function whyPick(rules: Rules, { guess: code, clues, remembered, choices }: Choice): Sentence {
  const guess = pegsOf(rules, code);
  if (clues.length === 0) return say('match.pick.start', { guess });
  if (remembered < clues.length) {
    const broken = clues.findLastIndex((clue) => !fits(code, clue)) + 1;
    const rows = listRows(rowsOf(clues).slice(-remembered));
    return say('match.pick.forgetful', { guess, rows, broken });
  }
  return say('match.pick.fits', { guess, choices });
}

/** The best guess against the dodger, where none can win until it is the last code. */
export function adviseAgainstDodger(guess: Pegs, remaining: number, left: number): Sentence {
  return say('coach.againstDodger', { guess, remaining, left });
}
