import type { Code, Rules } from '@codebreaker/engine';
import { positionAfter } from '../../codes/position.ts';
import { splitOf } from '../../codes/splits.ts';
import type { Remark, Setting } from '../../course/judge.ts';
import { countColors, type Pattern } from '../../course/methods.ts';
import { amount, nameColor, numberWord } from '../grammar.ts';
import { whyGood } from '../merits.ts';
import { phrase } from '../phrase.ts';
import { pictureOf } from '../splits.ts';
import { feedbackNouns } from '../vocabulary.ts';

// What is said of an answer to a drill on choosing.

export const DOES_NOT_FIT = 'That does not fit';

export const splitIn = ({ rules, clues }: Setting, guess: Code) => splitOf(positionAfter(rules, clues), guess);

const pictureFor = (setting: Setting, guess: Code) =>
  pictureOf([{ ...splitIn(setting, guess), label: 'Your guess' }], setting);

export function fitsAll(setting: Setting, guess: Code): Remark {
  const { either } = feedbackNouns(setting);
  const text =
    setting.clues.length === 1
      ? phrase`${guess} would give the row just the ${either}s that it has, so it could be the code.`
      : phrase`${guess} would give every row just the ${either}s that it has, so it could be the code.`;
  return { title: 'It fits', text };
}

export function opensWell(setting: Setting, guess: Code): Remark {
  return { title: 'A pair and two singles', text: whyGood(splitIn(setting, guess), setting) };
}

export function wrongShape(guess: Code): Remark {
  const colors = amount(countColors(guess), 'color');
  return {
    title: 'Not a pair and two singles',
    text: phrase`${guess} has ${colors}. Use three, and play one of them twice.`,
  };
}

export function wrongPair(rules: Rules, color: number): Remark {
  return { title: 'A good opening, with another pair', text: [`This time, play ${nameColor(rules, color)} twice.`] };
}

export function isVaried(guess: Code): Remark {
  return {
    title: 'It fits, and it is varied',
    text: phrase`${guess} could be the code, and it asks about ${amount(countColors(guess), 'color')}.`,
  };
}

export function tooPlain(guess: Code): Remark {
  const colors = amount(countColors(guess), 'color');
  return {
    title: 'It fits, but it asks too little',
    text: phrase`${guess} has only ${colors}. Find a guess that fits and has at least three.`,
  };
}

export function splitsWell(setting: Setting, guess: Code): Remark {
  const split = splitIn(setting, guess);
  const groups = amount(split.parts.length, 'group');
  const text =
    split.parts.length === setting.fitting.length
      ? whyGood(split, setting)
      : phrase`${guess} sorts the codes into ${groups}, and no code that fits makes more.`;
  return { title: 'Well split', text, picture: pictureFor(setting, guess) };
}

export function splitsPoorly(setting: Setting, guess: Code, groups: number, most: number): Remark {
  return {
    title: 'Some codes still look alike',
    text: phrase`${guess} sorts the ${numberWord(setting.fitting.length)} codes into ${amount(groups, 'group')}. Another guess makes ${numberWord(most)}.`,
    picture: pictureFor(setting, guess),
  };
}

export function followsPattern(setting: Setting, guess: Code): Remark {
  return { title: 'That is the pattern', text: whyGood(splitIn(setting, guess), setting) };
}

/** Which pegs of the opening to keep, and why. */
export function tellPattern(setting: Setting, { from, stay, move }: Pattern): string {
  const { correct, misplaced, either } = feedbackNouns(setting);
  if (from === 'singles') {
    return move === 1
      ? `The row has just one ${misplaced}, so keep one of the singles, and move it.`
      : `The row has only ${misplaced}s, so keep both singles, and move them.`;
  }
  if (move > 0) return `The row has both kinds of ${either}, so keep the pair: one of its pegs stays, and one moves.`;
  return stay === 1
    ? `The row has just one ${correct}, so keep one peg of the pair, in its slot.`
    : `The row has only ${correct}s, so keep the pair, in its slots.`;
}

export function wrongPegs(setting: Setting, pattern: Pattern): Remark {
  return { title: 'Keep other pegs', text: [`${tellPattern(setting, pattern)} Fill the other slots with new colors.`] };
}

export function wrongFilling(guess: Code): Remark {
  return {
    title: 'You kept the right pegs',
    text: phrase`But ${guess} has ${amount(countColors(guess), 'color')}. Choose the new ones so that you have a pair and two singles.`,
  };
}

export function asGood(setting: Setting, guess: Code): Remark {
  return {
    title: 'Just as good',
    text: phrase`${guess} is not what the lesson would play, but it finds the code at least as soon.`,
    picture: pictureFor(setting, guess),
  };
}
