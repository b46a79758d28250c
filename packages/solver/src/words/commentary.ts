import { groupDigits, plural, type Phrase } from '@codebreaker/engine';
import type { Review, ReviewRow } from '../grading/grade-game.ts';
import { isMistake, verdictOf } from '../grading/verdict.ts';
import { chanceFigure, costFigure } from './figures.ts';
import { listCodes, phrase } from './phrase.ts';

export interface RowCommentary {
  /** "cost 0.04", or nothing for a row that is proved best. */
  readonly cost: string;
  /** "132 → 24 codes". */
  readonly shrink: string;
  /** How long to draw the codes before and after, from 0 to 1. Halving them takes off the same length on any row. */
  readonly bar: { readonly before: number; readonly after: number };
  /** The row's lesson comes first, if it has one. */
  readonly notes: readonly Phrase[];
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
export function describeRow({ rows, certainAfter }: Review, index: number): RowCommentary {
  const row = rows[index]!;
  const { guess, correct, before, after, loss, exact, lesson, codes } = row;
  const isWin = correct === guess.length;
  const lengthOf = (count: number) => Math.log(count + 1) / Math.log(rows[0]!.before + 1);

  const notes = [
    lesson?.text ?? approvalOf(row),
    codes && codes.length > 1 && phrase`Before this row, ${String(codes.length)} codes fit: ${listCodes(codes)}.`,
    certainAfter === index + 1 && ['After this row, the code was certain.'],
  ];
  return {
    cost: loss === 0 ? (exact ? '' : 'estimated') : `cost ${costFigure(loss, exact)}`,
    shrink: isWin ? 'Cracked' : `${groupDigits(before)} → ${plural(after, 'code')}`,
    bar: { before: lengthOf(before), after: isWin ? 0 : lengthOf(after) },
    notes: notes.filter((note) => note !== undefined && note !== false),
  };
}

/** A good guess needs a word only where its figures could be taken for a fault. */
function approvalOf({ loss, chances, contradicts }: ReviewRow): Phrase | undefined {
  if (chances && isMistake(verdictOf(loss))) {
    return [
      'With so few guesses left, this was the way to play for a win. It has a cost only in a game with no limit.',
    ];
  }
  return contradicts.length > 0 ? ['This could not be the code, but it was a good question to ask.'] : undefined;
}
