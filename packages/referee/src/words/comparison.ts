import { plural } from '@codebreaker/engine/words';
import { luckTerm } from '@codebreaker/solver/words/review-sum';
import type { Comparison, Side } from '../games/comparison.ts';
import type { Friend } from '../games/friends.ts';

/** A friend's name, at the start of a sentence or as a heading. */
export const nameFriend = ({ name }: Friend): string => name ?? 'Your friend';

const nameSide = ({ who, friend }: Side) => (friend ? nameFriend(friend) : who === 'you' ? 'You' : 'The coach');

/** What stands above one game's rows, and below them. The dodger leaves no room for luck. */
export function describeSide(side: Side): { name: string; outcome: string; cost: string; luck?: string } {
  const { status, review, cost, luck } = side;
  const guesses = plural(review.rows.length, 'guess');
  const { sign, value, label } = luckTerm(luck);
  return {
    name: nameSide(side),
    outcome: { won: `Won in ${guesses}`, lost: `Lost after ${guesses}`, 'given-up': `Gave up after ${guesses}` }[
      status
    ],
    cost: `+${cost.toFixed(review.dodged ? 0 : 2)} choices`,
    luck: review.dodged ? undefined : `${sign}${value} ${label}`,
  };
}

/** Who chose better, and who was luckier. */
export function describeVerdict({ sides, better, luckier }: Comparison): string {
  const [skilled, lucky] = [better && nameSide(better), luckier && nameSide(luckier)];
  if (better && better === luckier)
    return better.who === 'you'
      ? 'You chose better, and were luckier too.'
      : `${skilled} chose better, and was luckier too.`;
  const choices = better
    ? `${skilled} chose better.`
    : sides[0].who === 'you'
      ? 'You both chose equally well.'
      : 'Both chose equally well.';
  if (sides[0].review.dodged) return choices;
  const luck = !luckier
    ? 'Neither was luckier.'
    : luckier.who === 'you'
      ? 'You were luckier.'
      : `${lucky} was luckier.`;
  return `${choices} ${luck}`;
}

/** What the figures mean, and what to keep in mind in reading them. */
export function describeFootnotes({ sides, rowsCompared, exact }: Comparison): string[] {
  const rows = rowsCompared === 1 ? 'row' : `${rowsCompared} rows`;
  return [
    rowsCompared !== undefined && `A game was given up, so the figures cover only the first ${rows} of each.`,
    ...sides.flatMap((side) => [
      side.hinted && `${nameSide(side)} had hints.`,
      side.friend?.game.isReplay && `${nameSide(side)} had seen the code before.`,
    ]),
    exact
      ? 'The figures are guesses added to perfect play, so less is better.'
      : 'The figures are estimates of the guesses added to perfect play, so less is better.',
  ].filter((note) => typeof note === 'string');
}
