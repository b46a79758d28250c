import { fits, groupDigits, listOf, type Clue, type Code, type Phrase } from '@codebreaker/engine';
import { phrase } from './phrase.ts';

interface Choice {
  readonly guess: Code;
  readonly clues: readonly Clue[];
  /** How many of the latest rows it was held against, and how many codes fit those. */
  readonly remembered: number;
  readonly choices: number;
}

/** Why the computer played a code that it picked at random. */
export function whyPick({ guess, clues, remembered, choices }: Choice): Phrase {
  if (clues.length === 0) return phrase`${guess} is a random start, since any code could be the one.`;
  const broken = clues.findLastIndex((clue) => !fits(guess, clue)) + 1;
  if (remembered < clues.length) {
    const rows = listOf(clues.map((_, index) => index + 1).slice(-remembered));
    const slip = broken ? `It forgot row ${broken}, which rules it out.` : 'It did not check the rows before those.';
    return phrase`${guess} fits rows ${rows}. ${slip}`;
  }
  return choices === 1
    ? phrase`${guess} is the only code that fits every row.`
    : phrase`${guess} is a random pick from the ${groupDigits(choices)} codes that fit every row.`;
}

/** The best guess against the dodger, where none can win until it is the last code. */
export function adviseAgainstDodger(guess: Code, remaining: number, left: number): Phrase {
  if (remaining === 1) return phrase`${guess} is the only code left, so the dodger must give in.`;
  const after = left === 1 ? 'only 1 to hide behind' : `${groupDigits(left)} to hide among`;
  return phrase`Try ${guess}. Of the ${groupDigits(remaining)} codes that still fit, it leaves the dodger ${after}.`;
}
