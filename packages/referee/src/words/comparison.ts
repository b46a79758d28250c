import { plural } from '@codebreaker/engine/words';
import { statusOf, type Comparison, type Figures, type Leaders, type Side } from '../games/comparison.ts';
import type { Friend } from '../games/friends.ts';

const NAMES = { you: 'You', friend: 'Your friend', answered: 'The first player', coach: 'The coach' };

/** A friend's name, at the start of a sentence or as a heading. */
export const nameFriend = ({ name, number }: Friend): string =>
  number ? `${name ?? 'Friend'} ${number}` : (name ?? NAMES.friend);

const nameSide = ({ who, friend }: Side) => (friend ? nameFriend(friend) : NAMES[who]);

/** What stands above one game's rows. */
export function describeSide(side: Side): { name: string; outcome: string } {
  const guesses = plural(side.played.guesses.length, 'guess');
  const outcomes = { won: `Won in ${guesses}`, lost: `Lost after ${guesses}`, 'given-up': `Gave up after ${guesses}` };
  return { name: nameSide(side), outcome: outcomes[statusOf(side.played)] };
}

/** Who chose better, and who was luckier. `you` is the place of the player who is spoken to, if one is. */
export function describeLeaders({ better, luckier }: Leaders, names: readonly string[], you?: number): string {
  const choices = better === undefined ? 'Both chose about as well.' : `${names[better]} chose better.`;
  if (luckier === undefined) return choices;
  return `${choices} ${luckier === you ? 'You were luckier.' : `${names[luckier]} was luckier.`}`;
}

export function describeVerdict(comparison: Comparison): string {
  const you = comparison.sides.findIndex(({ who }) => who === 'you');
  return describeLeaders(comparison, comparison.sides.map(nameSide), you);
}

/** What to keep in mind in reading the verdict. */
export function describeFootnotes({ sides, rowsCompared }: Comparison): string[] {
  const rows = rowsCompared === 1 ? 'row' : `${rowsCompared} rows`;
  return [
    rowsCompared !== undefined && `A game was given up, so this covers only the first ${rows} of each.`,
    ...sides.flatMap((side) => [
      side.hinted && `${nameSide(side)} had hints.`,
      side.isReplay && `${nameSide(side)} had seen the code before.`,
    ]),
  ].filter((note) => typeof note === 'string');
}

/** The figures behind the verdict, a line for each game. */
export function describeFigures({ sides, exact }: Comparison): string[] {
  return sides.map((side) => describeCost(nameSide(side), side, exact, side.review.dodged));
}

/** One player's figures. The dodger leaves no room for luck. */
export function describeCost(name: string, { cost, luck }: Figures, exact: boolean, dodged = false): string {
  const about = exact ? '' : 'about ';
  if (dodged) return `${name}: choices cost ${about}${plural(cost, 'guess')}.`;
  const luckDid = `luck ${luck < 0 ? 'cost' : 'saved'} ${about}${Math.abs(luck).toFixed(2)} guesses`;
  return `${name}: choices cost ${about}${cost.toFixed(2)} guesses, and ${luckDid}.`;
}
