import type { Random } from '@codebreaker/engine';
import { createMatch, type Match, type MatchSetup, type Player } from '@codebreaker/engine/match';
import type { Sentence } from '@codebreaker/messages';
import { shownFigures } from '@codebreaker/solver/words/review-sum';
import { compare, decodeMatch, encodeMatch, type MatchState } from '@codebreaker/storage';
import type { Figures } from '../games/comparison.ts';
import { playedIn, type Reviews } from '../games/reviews.ts';
import { findLine, matchMode, moverOf, type MatchSession } from './mode.ts';
import type { Services } from '../services.ts';
import { Session } from '../session.ts';

export type MatchPlan = Pick<MatchSetup, 'rules' | 'players' | 'length'>;

/** How a player broke codes. */
export interface PlayerFigures extends Figures {
  readonly exact: boolean;
  readonly gaveUp: boolean;
}

/** Two computers are told apart by letters. */
export function pairUp(first: Player, second: Player): [Player, Player] {
  if (!first.strength || !second.strength) return [first, second];
  const rename = ({ name, strength }: Player, letter: string) => ({ name: `${name} ${letter}`, strength });
  return [rename(first, 'A'), rename(second, 'B')];
}

const sidesOf = (players: readonly Player[]) =>
  JSON.stringify(players.map(({ name, strength }) => [name.toLowerCase(), strength]).sort());

/** Starts matches and finds them again. Each `random` replaces the platform's for the computer's codes and guesses. */
export function createMatches(services: Services, reviews: Reviews) {
  const { store, platform, coach } = services;
  const open = (state: MatchState, random: Random = platform.random): MatchSession =>
    new Session(services, matchMode(services, reviews, random), state);

  /** Oldest first, each line once. One in which no code was made is forgotten as soon as another is set up. */
  const all = (): MatchState[] =>
    store.matches
      .read()
      .toSorted((a, b) => compare(a.startedAt, b.startedAt))
      .map(decodeMatch)
      .filter((state, place, { length }) => state.match.games.length > 0 || (place === length - 1 && moverOf(state)));

  /** Throws at once if the plan makes no match. Nothing is stored until it is begun. */
  function prepare({ rules, players, length }: MatchPlan, random?: Random): () => MatchSession {
    const startedAt = platform.now().toISOString();
    const match = createMatch({ id: platform.newId(), rules, players, length, startedAt });
    const state = { match, isAbandoned: false };
    return () => (store.matches.save(encodeMatch(state)), open(state, random));
  }

  return {
    all,
    open,
    prepare,

    /** The unfinished match that was begun last, of those with what is wanted. Its players may be named in either order. */
    unfinished: ({ players, rules, length }: Partial<MatchPlan> = {}): MatchState | undefined =>
      all()
        .filter(({ match }) => !players || sidesOf(players) === sidesOf(match.players))
        .filter(({ match }) => !rules || rules.key === match.rules.key)
        .filter(({ match }) => (length ?? match.length) === match.length)
        .findLast(moverOf),

    /** The match that a tab had, which may have gone on or ended since. `mark` is from `markOf`. */
    find: (id: string, mark?: string) => findLine(services, id, mark),

    /** The same match again. Two windows that both ask get one. */
    rematch: (last: Match, random?: Random): Promise<MatchSession> =>
      store.exclusively(() => {
        const planOf = ({ rules, players, length }: Match) => JSON.stringify([rules.key, players, length]);
        const isRematch = ({ match }: MatchState) => match.startedAt > last.startedAt && planOf(match) === planOf(last);
        const begun = all().filter(moverOf).findLast(isRematch);
        return begun ? open(begun, random) : prepare(last, random)();
      }),

    /** Why the computer played a row of the latest game, counted from 0. It follows from the rows, so it is not stored. */
    async reasonFor({ players, games }: Match, row: number): Promise<Sentence | undefined> {
      const { game, breaker } = games.at(-1)!;
      const { strength } = players[breaker]!;
      return strength && coach.explainChoice(game.rules, game.clues.slice(0, row), game.clues[row]!.guess, strength);
    },

    /** For each player of a match that is over. */
    figuresOf: ({ players, games }: Match): Promise<PlayerFigures[]> =>
      Promise.all(
        players.map(async (_, player) => {
          const own = games.filter(({ breaker }) => breaker === player).map(({ game }) => game);
          const reviewed = await Promise.all(own.map((game) => reviews.of(playedIn(game))));
          // As the reviews show them, so that a match's totals agree with its games' to the last digit.
          const total = (figure: 'cost' | 'luck') =>
            reviewed.reduce((sum, review) => sum + shownFigures(review)[figure], 0) / 100;
          return {
            cost: total('cost'),
            luck: total('luck'),
            exact: reviewed.every(({ exact }) => exact),
            gaveUp: own.some(({ status }) => status === 'given-up'),
          };
        }),
      ),
  };
}
