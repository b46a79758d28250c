import type { Code } from '@codebreaker/engine';
import { groupDigits } from '@codebreaker/engine/words';
import type { Remark, Setting } from '../../course/judge.ts';
import { countColors, type Pattern } from '../../course/methods.ts';
import { amount, capitalize, numberWord } from '../grammar.ts';
import { whyGood } from '../merits.ts';
import { listCodes, phrase } from '../phrase.ts';
import { pictureOf } from '../splits.ts';
import { feedbackNouns } from '../vocabulary.ts';
import { splitIn, tellPattern } from './judgments.ts';

// What is said on the way to a guess, in a lesson's example or when a drill's player asks to be shown.

const mostLeft = (setting: Setting, guess: Code) => groupDigits(splitIn(setting, guess).parts[0]!.size);
const canWin = ({ fitting }: Setting, guess: Code) => fitting.some((code) => String(code) === String(guess));

const picture = (setting: Setting, ...guesses: [label: string, guess: Code][]) =>
  pictureOf(
    guesses.map(([label, guess]) => ({ ...splitIn(setting, guess), label })),
    setting,
  );

export function showOpening(setting: Setting, guess: Code, rival?: Code): Remark {
  const title = 'A pair and two singles';
  if (!rival) return { title, text: whyGood(splitIn(setting, guess), setting) };
  return {
    title,
    text: phrase`${guess} leaves at most ${mostLeft(setting, guess)} codes. ${rival} can leave ${mostLeft(setting, rival)}.`,
    picture: picture(setting, ['With a pair', guess], [capitalize(amount(countColors(rival), 'color')), rival]),
  };
}

export function compareVariety(setting: Setting, guess: Code, rival: Code): Remark {
  const [many, few] = [guess, rival].map((code) => amount(countColors(code), 'color')) as [string, string];
  const [more, fewer] = [guess, rival].map((code) => amount(splitIn(setting, code).parts.length, 'group')) as [
    string,
    string,
  ];
  return {
    title: 'More colors find out more',
    text: phrase`${guess} and ${rival} both fit. With ${many}, the first sorts the codes into ${more}, by the ${feedbackNouns(setting).either}s that they would give it. With ${few}, the second makes only ${fewer}, so it leaves more codes alike.`,
    picture: picture(setting, [capitalize(many), guess], [capitalize(few), rival]),
  };
}

/** `swapped` is a row, counted from 1, that is one swap from the code. */
export function listLastCodes(setting: Setting, swapped: number | undefined): Remark {
  const [count, codes] = [numberWord(setting.fitting.length), listCodes(setting.fitting)];
  const title = 'List the codes';
  if (!swapped) return { title, text: phrase`Only ${count} codes fit every row: ${codes}.` };
  const { correct, misplaced } = feedbackNouns(setting);
  return {
    title,
    text: phrase`Row ${String(swapped)} has two ${correct}s and two ${misplaced}s, so the code is that row with two pegs swapped. Only ${count} swaps fit every row: ${codes}.`,
    rows: [swapped],
  };
}

export function showWeakSplit(setting: Setting, rival: Code, guess: Code): Remark {
  const groups = amount(splitIn(setting, rival).parts.length, 'group');
  return {
    title: 'Try one',
    text: canWin(setting, guess)
      ? phrase`${rival} sorts them into only ${groups}. Codes in the same group would still look alike.`
      : phrase`${rival} sorts them into only ${groups}, and no other code that fits makes more.`,
    picture: picture(setting, ['This guess', rival]),
  };
}

export function showBestSplit(setting: Setting, guess: Code): Remark {
  const { parts } = splitIn(setting, guess);
  const { either } = feedbackNouns(setting);
  const text = !canWin(setting, guess)
    ? phrase`${guess} cannot win, but each code gives it different ${either}s. So your next guess is sure to win.`
    : parts[0]!.size === 1
      ? phrase`${guess} could win, and each code gives it different ${either}s. Play that one.`
      : phrase`${guess} could win, and it sorts them into ${amount(parts.length, 'group')}. Play that one.`;
  return { title: 'Tell them apart', text, picture: picture(setting, ['This guess', guess]) };
}

export function showKept(setting: Setting, pattern: Pattern): Remark {
  return { title: 'Keep some pegs', text: [tellPattern(setting, pattern)] };
}

export function showFilling(setting: Setting, guess: Code): Remark {
  const [most, all] = [mostLeft(setting, guess), groupDigits(setting.fitting.length)];
  return {
    title: 'Add new colors',
    text: canWin(setting, guess)
      ? phrase`Fill up with new colors, to make a pair and two singles. ${guess} could win, and leaves at most ${most} of the ${all} codes.`
      : phrase`Fill up with new colors, to make a pair and two singles. ${guess} cannot win, but it leaves at most ${most} of the ${all} codes.`,
  };
}
