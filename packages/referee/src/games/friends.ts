import { formatCode, formatGameId, type Game } from '@codebreaker/engine';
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
import { endingsIn, newGame, requestOf, unfinishedGames, type GameChoice } from './opening.ts';
import { findStored, type Played } from './reviews.ts';

/** Someone else's game against a code that the player has met. */
export type Friend = Pick<SharedRows, 'game' | 'name' | 'answered'>;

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
  | { readonly kind: 'played'; readonly game: Game; readonly friend: Friend; readonly isAnswer: boolean }
  /**
   * The player may want to look rather than play: they know the code but have no rows against it, or the link answers a
   * game that is not here, and may be theirs from another device. If both are so, the link is only to be `shown`.
   */
  | ({ readonly kind: 'known' | 'elsewhere' | 'shown'; readonly played: Played; readonly friend: Friend } & Link);

const markOf = (game: Game) => parseInt(hashOf(keyOfGame(game)), 36) % MARKS;
const isInvitedTo = (game: Game) => kindOf(game).link !== 'board' || isReplay(game);
const challengeOf = (game: Game): Challenge => ({ rules: game.rules, secret: game.snapshot().secret });

/** Keeps the games that friends have shared, and gives them out only beside a game that is over. */
export function createFriends(services: Services) {
  const { store, platform } = services;

  const savedFor = (id: string) => store.friends.read(id).sort((a, b) => compare(b.openedAt, a.openedAt));

  /** The latest first. A random game that has a friend's code by chance must not give that code away. */
  function of(game: Game): Friend[] {
    if (game.status === 'playing' || isDodged(game)) return [];
    const friends = savedFor(gameIdOf(game))
      .filter(({ beside }) => (beside ? beside === game.id : isInvitedTo(game)))
      .map(({ rows }) => readSharedRows(challengeOf(game), rows)!);
    // A friend may share one game twice, the second time with their name.
    return friends.filter((one, place) => friends.findIndex(({ game }) => game.mark === one.game.mark) === place);
  }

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
    const isBegun = unfinishedGames(services).some((game) => !isReplay(game) && gameIdOf(game) === id);
    const isKnown = isReplay(fresh) && !isBegun;
    const firstTries = isKnown ? finished.filter((game) => !isReplay(game)) : [];
    const own =
      finished.find((game) => markOf(game) === shared.answered?.mark) ??
      firstTries.find((game) => answersRequest(game, request)) ??
      firstTries.at(-1);
    const rows = formatSharedRows(challenge, shared);
    keep({ id, rows, beside: own?.id });

    if (own) return { kind: 'played', game: own, friend: shared, isAnswer: markOf(own) === shared.answered?.mark };
    if (isBegun || !(isKnown || shared.answered)) return { kind: 'waiting', id, rows };
    const played = { ...challenge, guesses: shared.answered?.guesses ?? [] };
    return { kind: !shared.answered ? 'known' : isKnown ? 'shown' : 'elsewhere', played, friend: shared, id, rows };
  }

  function keep(friend: Link & { beside: string | undefined }): void {
    const [latest] = savedFor(friend.id);
    if (latest?.rows === friend.rows && latest.beside === friend.beside) return;
    store.friends.save({ ...friend, openedAt: platform.now().toISOString() }, 'friend');
  }

  return {
    of,
    receive,

    /** Whether a friend's game will show once this one is over. */
    isWaiting: (game: Game): boolean => isInvitedTo(game) && savedFor(gameIdOf(game)).some(({ beside }) => !beside),

    /** Whether the friend's link answered this game, so that they need not be sent it. */
    hasSeen: (friend: Friend, game: Game): boolean => friend.answered?.mark === markOf(game),

    /** The player's own game that went like this one and has a friend's beside it, if there is one. */
    findCompared: (played: Played): Game | undefined =>
      savedFor(formatGameId(played.rules, played.secret)).length > 0
        ? findStored(services, played).findLast(({ game }) => of(game).length > 0)?.game
        : undefined,

    /** What a finished game's link carries, if it can be compared. It answers `friend`, or else the latest one. */
    rowsToShare(game: Game, name?: string, friend = of(game)[0]): string | undefined {
      if (isDodged(game) || game.clues.length === 0 || game.clues.length > MAX_SHARED_ROWS) return undefined;
      const guesses = game.clues.map(({ guess }) => guess);
      const own: SharedGame = { mark: markOf(game), guesses, hinted: game.hinted, isReplay: isReplay(game) };
      return formatSharedRows(challengeOf(game), { game: own, name, answered: friend?.game });
    },
  };
}
