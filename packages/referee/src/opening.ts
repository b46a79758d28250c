import {
  answersRequest,
  gameIdOf,
  isReplay,
  isUntouched,
  kindOf,
  requestDaily,
  startGame,
  type Game,
  type GameRequest,
  type Random,
} from '@codebreaker/engine/parts';
import { tolerate } from '@codebreaker/storage';
import type { Equipment } from './equipment.ts';

/** What a player asks to play. "today" is the daily code of whichever day they come to begin it on. */
export type Wish = GameRequest | 'today';

/** Where a tab had got to. It holds no secret, and its rows tell apart the lines of a game that went two ways. */
export interface Bookmark {
  readonly id?: string;
  readonly guesses?: readonly string[];
}

export function bookmarkOf({ id, clues }: Game): Bookmark {
  return { id, guesses: clues.map(({ guess }) => guess.join('')) };
}

export function isOnLine(game: Game, { id, guesses = [] }: Bookmark): boolean {
  return game.id === id && guesses.every((guess, row) => guess === game.clues[row]?.guess.join(''));
}

/** The link parameter or flag that leads back to a game, and its value. */
export function invitationTo(game: Game): [parameter: 'board' | 'game' | 'daily', value: string] {
  const { link } = kindOf(game);
  return [link, link === 'board' ? game.rules.key : link === 'game' ? gameIdOf(game) : game.daily!];
}

/** The request for another game against this one's code. */
export function requestFor(game: Game): GameRequest {
  const { rules, daily } = game;
  return daily ? { origin: 'daily', rules, daily } : { origin: 'challenge', rules, secret: game.snapshot().secret };
}

export type Opening = ReturnType<typeof createOpening>;

/** Decides which game a wish means. */
export function createOpening({ store, platform, report }: Equipment) {
  const { games } = store;
  const requestOf = (wish: Wish) => (wish === 'today' ? requestDaily(platform.now()) : wish);
  const endings = (scope: Parameters<typeof games.endings>[0]) =>
    (tolerate(report, () => games.endings(scope)) ?? []).map(({ game }) => game);
  const begun = (request?: GameRequest) => games.unfinished(request).filter((game) => !isUntouched(game));

  /** The game that the player already has for this wish: one in progress, or the result of a daily or a challenge. */
  function existing(wish: Wish): Game | undefined {
    const request = requestOf(wish);
    const unfinished = games.unfinished(request);
    const counting = unfinished.filter((game) => !isReplay(game));
    if (kindOf(request).link === 'board') return counting.find((game) => !isUntouched(game)) ?? counting[0];
    const inPlay = [...counting, ...unfinished].find((game) => !isUntouched(game));
    const blank = startGame(request, platform);
    return inPlay ?? endings({ daily: blank.daily, codesOf: [blank] }).find((game) => answersRequest(game, request));
  }

  function start(wish: Wish, random?: Random): Game {
    const game = games.start(requestOf(wish), random);
    // Days that were only looked at would otherwise pile up.
    if (wish === 'today') {
      for (const other of games.unfinished()) if (isUntouched(other) && other.daily! < game.daily!) discard(other);
    }
    return game;
  }

  function discard(game: Game): void {
    games.abandon(game);
    tidyAfter(game);
  }

  function tidyAfter(game: Game): void {
    store.notes(game).remove();
    store.hints(game).remove();
  }

  return {
    requestOf,
    begun,
    existing,
    start,
    discard,
    tidyAfter,

    /** The line that a bookmark is on, whether it has gone on or ended since. */
    marked(bookmark: Bookmark): Game | undefined {
      const { id } = bookmark;
      const isMarked = (game: Game) => isOnLine(game, bookmark);
      return id ? (games.unfinished().find(isMarked) ?? endings({ id }).find(isMarked)) : undefined;
    },

    /** The game to continue without being asked: the one begun last, or else one that was only opened. */
    resumable: (wish?: Wish): Game | undefined => {
      const unfinished = games.unfinished(wish && requestOf(wish));
      return unfinished.find((game) => !isUntouched(game)) ?? unfinished[0];
    },

    /**
     * The game to ask about before starting a new one: one like it, which the new one would replace, or else (unless the
     * player was specific) any other, which would keep.
     */
    offer: (wish: Wish, isSpecific: boolean): { game: Game; isReplaced: boolean } | undefined => {
      const request = requestOf(wish);
      const candidates = begun(isSpecific ? request : undefined);
      const like = candidates.find((game) => answersRequest(game, request));
      const game = like ?? candidates[0];
      return game && { game, isReplaced: game === like };
    },
  };
}
