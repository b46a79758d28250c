import {
  createGame,
  isOn,
  nameBoard,
  parseBoard,
  plural,
  RULE_RANGES,
  statsOf,
  type Code,
  type Game,
  type PastGame,
  type Rules,
} from '@codebreaker/engine/parts';
import { dodgerGames } from '@codebreaker/storage/parts';
import type { Coach, Equipment } from './equipment.ts';
import type { Wish } from './opening.ts';
import { createReferee, type Referee } from './referee.ts';
import { Session, type Outcome } from './session.ts';

/** A referee like the plain one, for whom a board alone means a game against the dodger. */
export function createDodgerReferee(plain: Equipment): Referee {
  const coach: Coach = {
    ...plain.coach,
    giveHint: (rules, clues, request) => plain.coach.giveHint(rules, clues, { ...request, dodging: true }),
    // A guess limit would bring in the chance of a lucky win, which the dodger never allows.
    review: async (rules, ...game) => ({
      ...(await plain.coach.review(parseBoard(rules.key, { limit: RULE_RANGES.guesses.max }), ...game)),
      dodged: true,
    }),
  };
  const store = { ...plain.store, games: dodgerGames(plain.store, plain.platform) };

  class DodgerSession extends Session {
    /** The dodger moves to another code that fits every row, and the guess is scored against that. */
    protected override async play(code: Code): Promise<Outcome> {
      let news = this.catchUp();
      // The answer is worked out outside the lock, so it is good only if no other window has moved meanwhile.
      for (let isPlayed = false; !isPlayed && this.game.status === 'playing';) {
        const asked = this.game;
        let secret: Code;
        try {
          secret = await coach.dodge(asked.rules, asked.clues, code);
        } catch (coachFault) {
          return { news, coachFault };
        }
        const outcome = await this.move((game) => {
          isPlayed = rowsOf(game) === rowsOf(asked);
          const { setup, moves } = game.snapshot();
          return isPlayed ? createGame(setup, secret, moves).guess(code) : undefined;
        });
        news = outcome.news ?? news;
      }
      return { news };
    }
  }
  return { ...createReferee({ ...plain, store, coach }, DodgerSession), record: () => undefined };
}

const rowsOf = ({ clues }: Game) => String(clues.map(({ guess }) => guess));

/** Whether the game that the player finished last, on this board if one is given, was against the dodger. */
export function lastWasDodged({ store, platform }: Equipment, rules?: Rules): boolean {
  const lastOf = (history: readonly PastGame[]) => history.findLast(isOn(rules))?.finishedAt ?? '';
  const dodged = lastOf(dodgerGames(store, platform).history());
  return dodged !== '' && dodged > lastOf(store.games.history());
}

/** Whether a player who asks to resume has nothing to continue but a game against the dodger. */
export function onlyDodgerWaits(plain: Referee, wish?: Wish): boolean {
  return !plain.resumable(wish) && createDodgerReferee(plain.equipment).resumable(wish) !== undefined;
}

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
  const { played, won, histogram } = statsOf(history.filter(isOn(rules)));
  const fewest = won > 0 ? `, at best in ${plural(histogram.findIndex(Boolean) + 1, 'guess')}` : '';
  return `Against the dodger on ${nameBoard(rules)}: ${played > 0 ? `${played} played, ${won} won${fewest}` : 'no game yet'}.`;
}
