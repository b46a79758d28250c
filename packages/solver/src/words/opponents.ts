import { fits, type Clue, type Code, type Phrase } from '@codebreaker/engine';
import { groupDigits, listOf, plural } from '@codebreaker/engine/words';
import { listCodes, phrase } from './phrase.ts';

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
  return phrase`${guess} leaves the dodger only ${groupDigits(left)} of the ${groupDigits(remaining)} codes that still fit.`;
}

interface DodgerAdvice {
  readonly why: Phrase;
  readonly remaining: number;
  readonly expectedGuesses: number;
  readonly winChance?: number;
  readonly exact: boolean;
}

/** The best guess against the dodger, and how soon it wins, with `left` guesses to go. */
export function describeDodgerAdvice(
  { why, remaining, expectedGuesses, winChance, exact }: DodgerAdvice,
  left: number,
): Phrase {
  if (remaining === 1) return why;
  const needed = plural(expectedGuesses, 'guess');
  if (winChance === 0) {
    return exact
      ? phrase`The dodger can no longer be beaten in time: the shortest win takes ${needed}, and you have ${String(left)} left. ${why}`
      : phrase`The dodger may be out of reach: the shortest win found takes ${needed}, and you have ${String(left)} left. ${why}`;
  }
  return exact
    ? phrase`Best guess: ${why} The shortest win takes ${needed}, counting this one.`
    : phrase`Best guess found: ${why} You can win in ${needed}, counting this one. That is an estimate: a shorter win may exist.`;
}

/** The way to beat the dodger that a row passed up. */
export function describeShortestWin(line: readonly Code[], exact: boolean): Phrase {
  const length = plural(line.length, 'guess');
  return exact
    ? phrase`The shortest win from here took ${length}. One way was to play ${listCodes(line)}, in that order.`
    : phrase`The shortest win found from here took ${length}. One way was to play ${listCodes(line)}, in that order.`;
}
