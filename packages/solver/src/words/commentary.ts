import type { Phrase } from '@codebreaker/engine';
import { groupDigits, plural } from '@codebreaker/engine/words';
import type { Review } from '../grading/grade-game.ts';
import type { ReviewRow } from '../grading/review-row.ts';
import { isMistake, verdictOf } from '../grading/verdict.ts';
import { chanceFigure, costFigure } from './figures.ts';
import { whyBetter } from './merits.ts';
import { describeShortestWin } from './opponents.ts';
import { luckTerm } from './review-sum.ts';
import { pictureOf, type SplitPicture } from './splits.ts';
import type { WordOptions } from './vocabulary.ts';

export interface RowCommentary {
  /** "cost 0.04 guesses", or nothing for a row that is proved best. */
  readonly cost: string;
  /** "luck saved 0.25 guesses", or nothing for a row without any. */
  readonly luck: string;
  /** "132 → 24 codes". */
  readonly shrink: string;
  /** The row's lesson comes first, if it has one. */
  readonly notes: readonly Phrase[];
  /** How its guess split the codes, beside a better one if there was one. */
  readonly picture: SplitPicture | undefined;
}

export function describeRemaining(remaining: number): string {
  return remaining === 1 ? 'Only 1 code still fits.' : `${groupDigits(remaining)} codes still fit.`;
}

interface Outlook {
  readonly why: Phrase;
  readonly remaining: number;
  readonly expectedGuesses: number;
  readonly winChance?: number;
  readonly exact: boolean;
}

/** The best guess, why it is, and what to expect after it. */
export function describeAdvice({ why, remaining, expectedGuesses, winChance, exact }: Outlook): Phrase {
  if (remaining === 1) return why;
  const outlook =
    winChance !== undefined
      ? `Your chance of winning before the guesses run out is ${chanceFigure(winChance, exact)}.`
      : exact
        ? `Perfect play from here averages ${expectedGuesses.toFixed(2)} guesses.`
        : `An estimated ${expectedGuesses.toFixed(1)} guesses are still needed.`;
  return [exact ? 'Best guess: ' : 'Best guess found: ', ...why, ` ${outlook}`];
}

/** What there is to say about one row of a review; `index` counts from 0. */
export function describeRow({ rows, certainAfter, dodged }: Review, index: number, words?: WordOptions): RowCommentary {
  const row = rows[index]!;
  const { guess, correct, before, after, loss, exact, lesson, shortest } = row;
  const [own, other] = row.splits;
  const options = { ...words, dodging: dodged };
  const luck = luckTerm(row.luck);
  // A lesson without a habit has made the comparison itself, and one about a few codes has named them.
  const isCompared = lesson && (lesson.habit === 'other' || lesson.habit === 'guess-limit' || own.parts[0]!.codes);
  const notes = [
    lesson?.text ?? approvalOf(row, dodged),
    other && !isCompared && whyBetter(other, own, { ...options, chances: lesson ? undefined : row.chances }),
    shortest && before > 1 && describeShortestWin(shortest, exact),
    certainAfter === index + 1 && ['After this row, the code was certain.'],
  ];
  const better = other ? [{ ...other, label: lesson ? 'Better' : 'Best' }] : [];
  return {
    cost: loss === 0 ? (exact ? '' : 'estimated') : `cost ${costFigure(loss, exact, dodged)}`,
    luck: Number(luck.value) === 0 ? '' : `luck ${row.luck > 0 ? 'saved' : 'added'} ${luck.value} guesses`,
    shrink: correct === guess.length ? 'Cracked' : `${groupDigits(before)} → ${plural(after, 'code')}`,
    notes: notes.filter((note) => note !== undefined && note !== false),
    picture: pictureOf([{ ...own, label: 'Your guess', got: row }, ...better], options),
  };
}

/** What the terms of the sum mean. */
export function describeTerms({ dodged }: Review): string {
  return dodged
    ? 'A row costs what it adds to the shortest win against the dodger.'
    : 'A row costs what it adds to perfect play, on average. Bad luck adds guesses too, and good luck takes them off.';
}

/** A good guess needs a word only where its figures could be taken for a fault. */
function approvalOf({ loss, chances, contradicts, before }: ReviewRow, dodged?: boolean): Phrase | undefined {
  if (dodged) return before > 1 ? ['This kept the shortest win within reach.'] : undefined;
  if (chances && isMistake(verdictOf(loss))) {
    return [
      'With so few guesses left, this was the way to play for a win. It has a cost only in a game with no limit.',
    ];
  }
  return contradicts.length > 0 ? ['This could not be the code, but it was a good question to ask.'] : undefined;
}
