import { say, sentences, type Sentence, type Value } from '@codebreaker/messages';
import { estimated } from '@codebreaker/solver/words/figures';
import type { Comparison, Figures, Leaders, Side } from '../games/comparison.ts';
import type { Friend } from '../games/friends.ts';
import { describeResult } from './card.ts';

/** A friend's name, at the start of a sentence or as a heading. */
export function nameFriend({ name, number }: Friend): Value {
  if (!number) return name ?? say('review.side.friend');
  return name ? `${name} ${number}` : say('review.side.numbered', { number });
}

const nameSide = ({ who, friend }: Side) => (friend ? nameFriend(friend) : say(`review.side.${who}`));

/** What stands above one game's rows. */
export function describeSide(side: Side): { name: Value; outcome: Sentence } {
  return { name: nameSide(side), outcome: describeResult({ played: side.played, friends: [] }) };
}

/** Who chose better, and who was luckier. `you` is the place of the player who is spoken to, if one is. */
export function describeLeaders({ better, luckier }: Leaders, names: readonly Value[], you?: number): Sentence {
  const player = (place: number) => ({ name: names[place]!, isYou: place === you });
  return sentences(
    better === undefined ? say('review.level') : say('review.better', player(better)),
    luckier !== undefined && say('review.luckier', player(luckier)),
  );
}

export function describeVerdict(comparison: Comparison): Sentence {
  const you = comparison.sides.findIndex(({ who }) => who === 'you');
  return describeLeaders(comparison, comparison.sides.map(nameSide), you);
}

/** What to keep in mind in reading the verdict. */
export function describeFootnotes({ sides, rowsCompared }: Comparison): Sentence[] {
  return [
    rowsCompared !== undefined && say('review.givenUp', { count: rowsCompared }),
    ...sides.flatMap((side) => {
      const player = { name: nameSide(side), isYou: side.who === 'you' };
      return [side.hinted && say('review.hadHints', player), side.isReplay && say('review.hadSeen', player)];
    }),
  ].filter((note) => typeof note === 'object');
}

/** The figures behind the verdict, a line for each game. */
export function describeFigures({ sides, exact }: Comparison): Sentence[] {
  return sides.map((side) => describeCost(nameSide(side), side, exact, side.review.dodged));
}

/** One player's figures. The dodger leaves no room for luck. */
export function describeCost(name: Value, { cost, luck }: Figures, exact: boolean, dodged = false): Sentence {
  const guesses = (count: number) =>
    estimated(dodged ? say('common.guesses', { count }) : say('review.guesses', { cost: count }), exact);
  return say('review.figures', { name, dodged, cost: guesses(cost), isBad: luck < 0, luck: guesses(Math.abs(luck)) });
}
