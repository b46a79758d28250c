import type { Phrase } from '@codebreaker/engine';
import { groupDigits } from '@codebreaker/engine/words';
import type { Split } from '../codes/splits.ts';
import type { Grade } from '../grading/grade.ts';
import { chanceFigure } from './figures.ts';
import { numberWord } from './grammar.ts';
import { phrase } from './phrase.ts';
import { feedbackNouns, type WordOptions } from './vocabulary.ts';

// A guess is good for the codes that it leaves. These sentences say how many that is, in figures that a player can
// find again in the picture of its split. Each begins with the guess that it speaks for.

/** What a split comes to. */
export function sumUpSplit({ guess, parts }: Split) {
  const total = parts.reduce((sum, { size }) => sum + size, 0);
  const misses = parts.filter(({ correct }) => correct < guess.length);
  const mean = misses.reduce((sum, { size }) => sum + size * size, 0) / total;
  return {
    total,
    canWin: misses.length < parts.length,
    most: parts[0]!.size,
    /** The codes left on average, rounded as it is shown. */
    mean: mean < 10 ? Math.round(mean * 10) / 10 : Math.round(mean),
  };
}

const marksOf = (options?: WordOptions) => `${feedbackNouns(options).either}s`;
const meanFigure = (mean: number) => (mean < 10 ? String(mean) : groupDigits(mean));

/** Why to play the guess, with `left` guesses to go. */
export function whyPlay(split: Split, left: number, isOpening: boolean, options?: WordOptions): Phrase {
  const { guess } = split;
  const { total, canWin, most } = sumUpSplit(split);
  const marks = marksOf(options);
  if (total === 1) return phrase`${guess} must be the secret.`;
  if (left === 1) return phrase`${guess} fits every row. This is your last guess, so it has to be one that could win.`;
  if (total === 2) return phrase`${guess} could win, and if it does not, only one code is left.`;
  if (most === 1) {
    return canWin
      ? phrase`${guess} could win. If not, each of the other ${numberWord(total - 1)} codes gives it different ${marks}, so you will know which it is.`
      : phrase`${guess} cannot win, but each of the ${numberWord(total)} codes gives it different ${marks}, so you will know which it is.`;
  }
  if (isOpening) return whyGood(split, options);
  const [few, all] = [groupDigits(most), groupDigits(total)];
  return canWin
    ? phrase`${guess} fits every row, so it could win. Whatever ${marks} it gets, at most ${few} of the ${all} codes will be left.`
    : phrase`${guess} cannot win, but it narrows the codes down better than any that could. Whatever ${marks} it gets, at most ${few} of the ${all} will be left.`;
}

/** What a good guess does, with no other beside it. */
export function whyGood(split: Split, options?: WordOptions): Phrase {
  const { guess } = split;
  const { total, most } = sumUpSplit(split);
  if (total === 1) return phrase`${guess} was the only code that fit.`;
  return most === 1
    ? phrase`${guess} gets different ${marksOf(options)} from each of the ${numberWord(total)} codes that fit.`
    : phrase`${guess} leaves at most ${groupDigits(most)} of the ${groupDigits(total)} codes, whatever ${marksOf(options)} it gets.`;
}

export interface Comparison extends WordOptions {
  readonly dodging?: boolean;
  readonly chances?: Grade['chances'];
}

/** The plainest way in which one guess does better than another. */
export function whyBetter(better: Split, worse: Split, { dodging, chances, ...options }: Comparison = {}): Phrase {
  const [good, poor] = [sumUpSplit(better), sumUpSplit(worse)];
  const [one, other, marks] = [better.guess, worse.guess, marksOf(options)];
  const all = groupDigits(good.total);
  if (good.total === 1) return whyGood(better, options);
  if (dodging) {
    return good.most < poor.most
      ? phrase`${one} leaves the dodger ${groupDigits(good.most)} of the ${all} codes, and ${other} leaves it ${groupDigits(poor.most)}.`
      : phrase`${one} leaves the dodger no fewer codes than ${other} does, but they take fewer guesses to tell apart.`;
  }
  if (chances && chances.own < chances.best) {
    const [best, own] = [chances.best, chances.own].map((chance) => chanceFigure(chance, chances.exact));
    return phrase`${one} is more likely to win before the guesses run out: ${best!}, against ${own!} for ${other}.`;
  }
  if (good.most === 1 && poor.most > 1) {
    return phrase`${one} gets different ${marks} from each of the ${numberWord(good.total)} codes that fit. ${other} could leave you with ${numberWord(poor.most)} to choose from.`;
  }
  if (good.mean < poor.mean && poor.most > 1) {
    return phrase`${one} leaves ${meanFigure(good.mean)} of the ${all} codes on average, and ${other} leaves ${meanFigure(poor.mean)}.`;
  }
  if (good.canWin && !poor.canWin) return phrase`${one} could win at once, and ${other} could not.`;
  if (better.parts.length > worse.parts.length) {
    return phrase`${one} sorts the ${all} codes into ${String(better.parts.length)} groups by their ${marks}, and ${other} into only ${String(worse.parts.length)}.`;
  }
  return phrase`${one} leaves no fewer codes than ${other} does, but the next guess can tell them apart more easily.`;
}
