import { formatCode, type Game } from '@codebreaker/engine';
import { momentAfter } from '@codebreaker/engine/calendar';
import { groupBy } from '@codebreaker/engine/lists';
import { gameIdOf } from '@codebreaker/engine/ids/game-id';
import { isDodged, isReplay, kindOf } from '@codebreaker/engine/game-kind';
import { answersRequest } from '@codebreaker/engine/game-request';
import {
  formatSharedRows,
  MARKS,
  MAX_SHARED_ROWS,
  readSharedRows,
  type Challenge,
  type SharedGame,
  type SharedRows,
} from '@codebreaker/engine/ids/shared-rows';
import { compare, hashOf, keyOfGame } from '@codebreaker/storage';
import type { Services } from '../services.ts';
import { endingsIn, newGame, requestOf, type GameChoice } from './opening.ts';
import { findStored, playedIn, type Played } from './reviews.ts';

/** Someone else's game against a code that the player has met. */
export interface Friend extends SharedRows {
  /** Tells apart friends who have the same name, or none. They count from 1, in the order in which they first came. */
  readonly number?: number;
}

/** A game that is over, and what is known of it here. */
export interface Finished {
  readonly played: Played;
  /** Set if it is the player's own. */
  readonly game?: Game;
  readonly friends: readonly Friend[];
}

/** The game ID of a code, and a friend's rows against it. */
interface Link {
  readonly id: string;
  readonly rows: string;
}

/** What comes of opening a link that carries a friend's rows. */
export type Receipt =
  /** The game is played as if the link had no rows. Those of a `waiting` friend show once it is over. */
  | { readonly kind: 'damaged' }
  | { readonly kind: 'own-link' }
  | ({ readonly kind: 'waiting' } & Link)
  /** The player has finished this game against the code, so the two can be compared at once. */
  | { readonly kind: 'played'; readonly game: Game; readonly friend: Friend }
  /**
   * The player may want to look rather than play: they know the code but have no rows against it, or the link answers a
   * game that is not here, and may be theirs from another device. If both are so, the link is only to be `shown`.
   * To look at one from `elsewhere` gives up the code, so the player must be asked first.
   */
  | ({ readonly kind: 'known' | 'elsewhere' | 'shown'; readonly played: Played; readonly friend: Friend } & Link);

const markOf = (game: Game) => parseInt(hashOf(keyOfGame(game)), 36) % MARKS;
const isInvitedTo = (game: Game) => kindOf(game).link !== 'board' || isReplay(game);

/** A game of the player's own, as their friends see it. */
export const sharedGameOf = (game: Game): SharedGame => ({
  mark: markOf(game),
  guesses: game.clues.map(({ guess }) => guess),
  hinted: game.hinted,
  isReplay: isReplay(game),
});

const canTravel = (game: Game) => !isDodged(game) && game.clues.length > 0 && game.clues.length <= MAX_SHARED_ROWS;

/** Whether the player has a game to send back that the friend's link did not answer. */
export const owesAnswer = (game: Game, friend: Friend): boolean =>
  canTravel(game) && friend.answered?.mark !== markOf(game);

/** What a finished game's link carries, if it can be compared. Only a link back holds the game of the friend it is for. */
export function rowsToShare(game: Game, name?: string, backTo?: Friend): string | undefined {
  if (!canTravel(game)) return undefined;
  return formatSharedRows(challengeOf(game), { game: sharedGameOf(game), name, answered: backTo?.game });
}

const challengeOf = (game: Game): Challenge => ({ rules: game.rules, secret: game.snapshot().secret });

/** Keeps the games that friends have shared, and gives them out only beside a game that is over. */
export function createFriends(services: Services) {
  const { store, platform } = services;

  const savedFor = (id: string) => store.friends.read(id).toSorted((a, b) => compare(b.openedAt, a.openedAt));

  /** The latest first. A random game that has a friend's code by chance must not give that code away. */
  function of(game: Game): Friend[] {
    if (game.status === 'playing' || isDodged(game)) return [];
    const friends = savedFor(gameIdOf(game))
      .filter(({ beside }) => (beside ? beside === game.id : isInvitedTo(game)))
      .map(({ rows }) => readSharedRows(challengeOf(game), rows)!);
    // A friend may share one game twice, the second time with their name.
    const latest = [...groupBy(friends, ({ game }) => String(game.mark)).values()].map(([last]) => last!);
    const arrivalOf = (friend: Friend) => friends.findLastIndex(({ game }) => game.mark === friend.game.mark);
    return latest.map((friend) => {
      const namesakes = latest.filter(({ name }) => name === friend.name).sort((a, b) => arrivalOf(b) - arrivalOf(a));
      return namesakes.length > 1 ? { ...friend, number: namesakes.indexOf(friend) + 1 } : friend;
    });
  }

  const beside = (game: Game): Finished => ({ played: playedIn(game), game, friends: of(game) });

  /** `text` is what followed `vs` in the link. Opening one twice is the same as once. */
  function receive(choice: GameChoice, text: string): Receipt {
    const fresh = newGame(services, choice);
    const challenge = challengeOf(fresh);
    const shared = readSharedRows(challenge, text);
    if (!shared) return { kind: 'damaged' };

    const finished = endingsIn(services, { secrets: [formatCode(fresh.rules, challenge.secret)] })
      .map(({ game }) => game)
      .filter((game) => game.rules.key === fresh.rules.key && game.clues.length > 0 && !isDodged(game));
    if (finished.some((game) => markOf(game) === shared.game.mark)) return { kind: 'own-link' };

    const request = requestOf(services, choice);
    const id = gameIdOf(fresh);
    const isBegun = store.games.unfinished().some((game) => !isReplay(game) && gameIdOf(game) === id);
    const isKnown = isReplay(fresh) && !isBegun;
    const firstTries = isKnown ? finished.filter((game) => !isReplay(game)) : [];
    const own =
      finished.find((game) => markOf(game) === shared.answered?.mark) ??
      firstTries.find((game) => answersRequest(game, request)) ??
      firstTries.at(-1);
    const rows = formatSharedRows(challenge, shared);
    keep({ id, rows, beside: own?.id });

    if (own) return { kind: 'played', game: own, friend: of(own).find(({ game }) => game.mark === shared.game.mark)! };
    if (isBegun || !(isKnown || shared.answered)) return { kind: 'waiting', id, rows };
    const played = { ...challenge, guesses: shared.answered?.guesses ?? [] };
    return { kind: !shared.answered ? 'known' : isKnown ? 'shown' : 'elsewhere', played, friend: shared, id, rows };
  }

  function keep(friend: Link & { beside: string | undefined }): void {
    const [latest] = savedFor(friend.id);
    if (latest?.rows === friend.rows && latest.beside === friend.beside) return;
    // The link that was opened last comes first, whatever the clock says.
    store.friends.save({ ...friend, openedAt: momentAfter(platform.now(), latest?.openedAt) }, 'friend');
  }

  return {
    of,
    receive,
    beside,

    /** Whether a friend's game will show once this one is over. */
    isWaiting: (game: Game): boolean => isInvitedTo(game) && savedFor(gameIdOf(game)).some(({ beside }) => !beside),

    /** The player's own game that went like this one, if there is one. One with a friend's beside it comes first. */
    find(played: Played): Finished {
      const own = findStored(services, played).flatMap(({ game }) => (game.clues.length > 0 ? beside(game) : []));
      return own.findLast(({ friends }) => friends.length > 0) ?? own[0] ?? { played, friends: [] };
    },
  };
}
