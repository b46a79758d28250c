import type { Rules } from '@codebreaker/engine';
import { nameBoard } from '@codebreaker/engine/words/board';
import { isOn, statsOf, type PastGame } from '@codebreaker/engine/results/stats';
import { plural } from '@codebreaker/engine/words';
import type { NewRecord } from '../games/records.ts';

export function describeNewRecord({ where, keptAt }: NewRecord): string {
  return `New record saved to ${where}${keptAt ? `\nThe record there could not be read, and is kept as ${keptAt}` : ''}`;
}

export const CHALLENGE_IS_DAILY = "Your friend's code is today's daily code, so this game counts for your streak.";

/** What to say of a link that carries a friend's rows, where the two games are not compared at once. */
export const RECEIPTS = {
  damaged: "Your friend's rows in that link are damaged, so there is nothing to compare. The code itself is whole.",
  waiting: "When you finish, you will see your friend's game beside yours.",
  known: "You know this code already, so you need not play it to see your friend's game.",
  elsewhere:
    'This link answers a game that was not played here. If that was yours, on another device, you can see both games.',
};

/** What a look at two games would cost someone who has not played their code. */
export const warnOfLooking = (isDaily: boolean): string =>
  isDaily
    ? "Looking gives up that day's code here, so it cannot count for your streak."
    : 'Looking gives up this code here, so you can no longer win it.';

export const RECORD_FELL = 'Another game has done better meanwhile, so its record stands.';

/** What to say before the first guess. */
export function introduceDodger({ pegs, colors, repeats }: Rules): string {
  const isClassic = pegs === 4 && colors.length === 6 && repeats;
  return (
    'The dodger never lies, but it never settles on a code: each guess gets the answer that leaves the most codes. ' +
    'You win only when no other code is left, so luck never helps' +
    (isClassic ? ', and this board cannot be won in fewer than five guesses.' : '.')
  );
}

/** "Against the dodger on classic: 3 played, 2 won, at best in 5 guesses." */
export function describeDodgerResults(rules: Rules, history: readonly PastGame[]): string {
  const games = history.filter(isOn(rules));
  const { played, won } = statsOf(games);
  const best = statsOf(games.filter(({ game }) => !game.hinted)).histogram.findIndex(Boolean) + 1;
  const fewest = best > 0 ? `, at best in ${plural(best, 'guess')}` : '';
  return `Against the dodger on ${nameBoard(rules)}: ${played > 0 ? `${played} played, ${won} won${fewest}` : 'no game yet'}.`;
}
