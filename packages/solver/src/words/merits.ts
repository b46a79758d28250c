import type { Rules } from '@codebreaker/engine';
import { pegsOf } from '@codebreaker/engine/code';
import { say, sentences, type Sentence } from '@codebreaker/messages';
import type { Split } from '../codes/splits.ts';
import type { Grade } from '../grading/grade.ts';
import { offerGuess } from './bets.ts';
import { chanceFigure } from './figures.ts';
import type { Advice } from '../grading/recommend.ts';

// A guess is good for the codes that it leaves. These sentences say how many that is, in figures that a player can
// find again in the picture of its split.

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

export const describeRemaining = (count: number): Sentence => say('coach.remaining', { count });

/** Why to play the guess, with `left` guesses to go. */
export function whyPlay(rules: Rules, split: Split, left: number, isOpening: boolean): Sentence {
  const guess = pegsOf(rules, split.guess);
  const { total, canWin, most } = sumUpSplit(split);
  if (total === 1) return say('coach.mustBe', { guess });
  if (left === 1) return offerGuess(guess, { canWin, isLast: true });
  return sentences(
    !isOpening && say('coach.canWin', { guess, canWin }),
    say('coach.cuts', { isOpening, guess, total, most }),
  );
}

/** What a good guess does, with no other beside it. */
export function whyGood(rules: Rules, split: Split): Sentence {
  const guess = pegsOf(rules, split.guess);
  const { total, most } = sumUpSplit(split);
  if (total === 1) return say('coach.onlyFit', { guess });
  return sentences(couldBe(total), say('coach.leaves', { guess, most }));
}

const couldBe = (total: number) => say('coach.couldBe', { total });

interface Comparison {
  readonly dodging?: boolean;
  readonly chances?: Grade['chances'];
  /** Whether the reader has just been told what the better guess does. */
  readonly isTold?: boolean;
}

/** The plainest way in which one guess does better than another. */
export function whyBetter(rules: Rules, better: Split, worse: Split, comparison: Comparison): Sentence {
  const { dodging, chances, isTold } = comparison;
  const [good, poor] = [sumUpSplit(better), sumUpSplit(worse)];
  const guesses = { one: pegsOf(rules, better.guess), rival: pegsOf(rules, worse.guess) };
  if (good.total === 1) return whyGood(rules, better);
  if (dodging) {
    return good.most < poor.most
      ? say('coach.better.dodger', { ...guesses, total: good.total, good: good.most, poor: poor.most })
      : say('coach.better.later', guesses);
  }
  if (chances && chances.own < chances.best) {
    const [best, own] = [chanceFigure(chances.best, chances.exact), chanceFigure(chances.own, chances.exact)];
    return say('coach.better.chance', { ...guesses, best, own });
  }
  if (good.most < poor.most) {
    const worst = say('coach.better.sure', { rival: guesses.rival, most: poor.most });
    return sentences(!isTold && whyGood(rules, better), worst);
  }
  if (good.mean < poor.mean && poor.most > 1) {
    const means = say('coach.better.mean', { ...guesses, good: good.mean, poor: poor.mean });
    return sentences(!isTold && couldBe(good.total), means);
  }
  if (good.canWin && !poor.canWin) return say('coach.better.wins', guesses);
  return better.parts.length > worse.parts.length
    ? compareAnswers(rules, better, worse)
    : say('coach.better.later', guesses);
}

export function compareAnswers(rules: Rules, better: Split, worse: Split): Sentence {
  return say('coach.better.answers', {
    one: pegsOf(rules, better.guess),
    rival: pegsOf(rules, worse.guess),
    good: better.parts.length,
    poor: worse.parts.length,
  });
}

/** The best guess, why it is, and what to expect after it. */
export function describeAdvice(advice: Advice, dodging = false): Sentence {
  const { why, remaining, expectedGuesses, winChance, exact } = advice;
  if (remaining === 1) return why;
  const best = say('coach.best', { exact, why });
  if (dodging) {
    const shortest = say('coach.shortest', { exact, count: expectedGuesses });
    return sentences(best, shortest, winChance === 0 && say('coach.tooLate'));
  }
  if (winChance !== undefined)
    return sentences(best, say('coach.winChance', { chance: chanceFigure(winChance, exact) }));
  return sentences(best, say('coach.expected', { exact, count: expectedGuesses }));
}
