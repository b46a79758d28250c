import type { Rules } from '@codebreaker/engine';
import { listCodes } from '@codebreaker/engine/code';
import { say, type Sentence } from '@codebreaker/messages';
import type { Review } from '../grading/grade-game.ts';
import type { ReviewRow } from '../grading/review-row.ts';
import { isMistake, verdictOf } from '../grading/verdict.ts';
import { costFigure } from './figures.ts';
import { whyBetter } from './merits.ts';
import { pictureOf, SPLIT_LABELS, type SplitPicture } from './splits.ts';

export interface RowCommentary {
  /** "cost 0.04 guesses", or nothing for a row that is proved best. */
  readonly cost?: Sentence;
  /** "luck saved 0.25 guesses", or nothing for a row without any. */
  readonly luck?: Sentence;
  /** "132 → 24 codes". */
  readonly shrink: Sentence;
  /** The row's lesson comes first, if it has one. */
  readonly notes: readonly Sentence[];
  /** How its guess split the codes, beside a better one if there was one. */
  readonly picture: SplitPicture | undefined;
}

/** What there is to say about one row of a review; `index` counts from 0. */
export function describeRow(
  rules: Rules,
  { rows, certainAfter, dodged: dodging }: Review,
  index: number,
): RowCommentary {
  const row = rows[index]!;
  const { guess, correct, before, after, loss, luck, exact, lesson, shortest } = row;
  const [own, other] = row.splits;
  // A lesson without a habit has made the comparison itself, and one about a few codes has named them.
  const isCompared = lesson && (lesson.habit === 'other' || lesson.habit === 'guess-limit' || own.parts[0]!.codes);
  const notes = [
    lesson?.text ?? approvalOf(row, dodging),
    other && !isCompared && whyBetter(rules, other, own, { dodging, chances: lesson ? undefined : row.chances }),
    shortest && before > 1 && say('review.shortest', { exact, codes: listCodes(rules, shortest) }),
    certainAfter === index + 1 && say('review.certain'),
  ];
  const better = other ? [{ ...other, label: lesson ? SPLIT_LABELS.better : SPLIT_LABELS.best }] : [];
  return {
    cost:
      loss > 0
        ? say('review.cost', { cost: costFigure(loss, exact, dodging) })
        : exact
          ? undefined
          : say('review.estimated'),
    luck: Math.abs(luck) < 0.005 ? undefined : say('review.luck', { isGood: luck > 0, luck: Math.abs(luck) }),
    shrink: correct === guess.length ? say('review.sign.Cracked') : say('review.shrink', { before, after }),
    notes: notes.filter((note) => note !== undefined && note !== false),
    picture: pictureOf([{ ...own, label: SPLIT_LABELS.own, got: row }, ...better], { dodging }),
  };
}

/** What the terms of the sum mean. */
export function describeTerms({ dodged }: Review): Sentence {
  return dodged ? say('review.terms.dodger') : say('review.terms');
}

/** A good guess needs a word only where its figures could be taken for a fault. */
function approvalOf({ loss, chances, contradicts, before }: ReviewRow, dodged?: boolean): Sentence | false {
  if (dodged) return before > 1 && say('review.keptShortest');
  if (chances && isMistake(verdictOf(loss))) return say('review.playedForWin');
  return contradicts.length > 0 && say('review.goodQuestion');
}
