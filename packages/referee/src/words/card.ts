import { say, type Sentence } from '@codebreaker/messages';
import type { NumberMove, Remark, RowSign } from '../games/card.ts';
import { statusOf } from '../games/comparison.ts';
import type { Finished } from '../games/friends.ts';

export const ROW_SIGNS: Record<RowSign, string> = { Cracked: '★', Best: '✓', Good: '✓', Slip: '!', Blunder: '!!' };

/** How a game ended. One that is not stored here may be anybody's. */
export function describeResult({ played, game }: Finished): Sentence {
  const values = { status: statusOf(played), count: played.guesses.length };
  return game ? say('review.result.own', values) : say('review.result', values);
}

/** One sentence for a child. None gives away a better guess, since the row may be tried again. */
export function describeRemark(remark: Remark): Sentence {
  const { kind, ...figures } = remark;
  return say(`review.${kind}.card`, { before: 0, after: 0, ...figures, row: remark.row ?? 0 });
}

export function describeNumberMove({ before, after }: NumberMove): Sentence {
  if (before === undefined) return say('review.number', { after });
  return say('review.numberMoved', { after, before, isDown: after < before });
}
