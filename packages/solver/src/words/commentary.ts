import { groupDigits, listOf, plural, type Code, type Phrase } from '@codebreaker/engine';
import type { Advice } from '../coach/advice.ts';
import type { Review } from '../coach/review.ts';
import { VERDICT_EDGES } from '../coach/verdict.ts';

export interface RowCommentary {
  /** "cost 0.04", or nothing for a row that is proved best. */
  readonly cost: string;
  /** "132 → 24 codes". */
  readonly shrink: string;
  /** How long to draw the codes before and after, from 0 to 1. Halving them takes off the same length on any row. */
  readonly bar: { readonly before: number; readonly after: number };
  readonly notes: readonly Phrase[];
}

export function describeRemaining(remaining: number): string {
  return remaining === 1 ? 'Only 1 code still fits.' : `${groupDigits(remaining)} codes still fit.`;
}

/** The best guess, why it is, and what to expect after it. */
export function describeAdvice({ why, remaining, expectedGuesses, exact }: Advice): Phrase {
  if (remaining === 1) return why;
  return exact
    ? ['Best guess: ', ...why, ` Perfect play from here averages ${expectedGuesses.toFixed(2)} guesses.`]
    : ['Best guess found: ', ...why, ` An estimated ${expectedGuesses.toFixed(1)} guesses are still needed.`];
}

/** What there is to say about one row of a review; `index` counts from 0. */
export function describeRow({ rows, certainAfter }: Review, index: number): RowCommentary {
  const { guess, correct, before, after, loss, exact, why, contradicts, codes } = rows[index]!;
  const isWin = correct === guess.length;
  const lengthOf = (count: number) => Math.log(count + 1) / Math.log(rows[0]!.before + 1);

  const notes: Phrase[] = [];
  if (codes && codes.length > 1) notes.push([`${codes.length} codes were left: `, ...separated(codes), '.']);
  if (contradicts.length > 0) {
    notes.push([`Your guess contradicts ${describeRows(contradicts)}, so it could not be the code.`]);
  }
  if (why) notes.push([`${exact ? 'Better' : 'Probably better'}${isWin ? ' on average' : ''}: `, ...why]);
  if (certainAfter === index + 1) notes.push(['After this row, the code was certain.']);
  return {
    cost: describeCost(loss, exact),
    shrink: isWin ? 'Cracked' : `${groupDigits(before)} → ${plural(after, 'code')}`,
    bar: { before: lengthOf(before), after: isWin ? 0 : lengthOf(after) },
    notes,
  };
}

function describeCost(loss: number, exact: boolean): string {
  if (loss === 0) return exact ? '' : 'estimated';
  // Rounding must not carry a cost up to where the next verdict begins.
  const nearEdge = VERDICT_EDGES.find((edge) => loss < edge && loss.toFixed(2) === edge.toFixed(2));
  const under = loss < 0.005 ? 0.01 : nearEdge;
  return `${exact ? '' : 'estimated '}cost ${under ? `under ${under}` : loss.toFixed(2)}`;
}

function separated(codes: readonly Code[]): Phrase {
  return codes.flatMap((code, index) => (index === 0 ? [code] : [', ', code]));
}

function describeRows(rows: readonly number[]): string {
  const named = rows.length > 6 ? [...rows.slice(0, 5), `${rows.length - 5} more`] : rows;
  return `${rows.length === 1 ? 'row' : 'rows'} ${listOf(named)}`;
}
