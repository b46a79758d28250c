import {
  answersRequest,
  isUntouched,
  startGame,
  type Game,
  type GameRequest,
  type PastGame,
  type Platform,
  type Random,
} from '@codebreaker/engine';
import type { History } from './history.ts';
import { keyOf } from './sequels.ts';
import { tolerate, type Report } from './storage-error.ts';
import type { Unfinished } from './unfinished.ts';

/** A game's life in storage. Only `history` throws: the rest report a fault, and the game goes on. */
export interface Games {
  /** Games in progress, the latest begun first; with a request, only those that it could mean. */
  unfinished(request?: GameRequest): Game[];
  /** A new game, even if another like it is in progress. `random` replaces the platform's, for repeatable codes. */
  start(request: GameRequest, random?: Random): Game;
  /** To be called after every move. A game that is over goes into the history. */
  save(game: Game): void;
  /** Leaves a game for good. That gives it up, unless it had not really begun. */
  abandon(game: Game): void;
  /** Notes a finished game's total loss, once it has been reviewed. */
  saveLoss(game: Game, loss: number): void;
  /** Every finished game, or those of one daily code, oldest first. */
  history(daily?: string): PastGame[];
}

export function createGames(history: History, inProgress: Unfinished, platform: Platform, report: Report): Games {
  /** Finished games that storage has refused so far. They are tried again, and an export includes them. */
  let unsaved: PastGame[] = [];

  const games: Games = {
    unfinished: (request) =>
      (tolerate(report, () => inProgress.read()) ?? []).filter((game) => !request || answersRequest(game, request)),

    start(request, random = platform.random) {
      if (request.origin === 'random') return startGame(request, { ...platform, random });
      // Merely opening a code is no attempt at it. But a daily game keeps the date it began on, for the streak.
      const earlier = games.unfinished(request);
      const opened = earlier.filter(isUntouched);
      const onTime = opened.find((game) => game.startedOn === game.daily);
      if (onTime) return onTime;
      tolerate(report, () => inProgress.remove(opened));

      const finished = request.origin === 'daily' ? tolerate(report, () => games.history(request.date)) : undefined;
      const game = startGame(request, platform, earlier.length > opened.length || Boolean(finished?.length));
      games.save(game);
      return game;
    },

    save(game) {
      tolerate(report, () => {
        if (game.status === 'playing') return inProgress.write([game]);
        unsaved.push({ game, finishedAt: platform.now().toISOString() });
        history.add(unsaved);
        const saved = unsaved.map((past) => past.game);
        unsaved = [];
        inProgress.remove(saved);
      });
    },

    abandon(game) {
      if (isUntouched(game)) tolerate(report, () => inProgress.remove([game]));
      else games.save(game.giveUp());
    },

    saveLoss(game, loss) {
      // Giving up at once is no flawless game.
      if (game.clues.length === 0) return;
      unsaved = unsaved.map((past) => (past.game === game ? { ...past, loss } : past));
      if (unsaved.every((past) => past.game !== game)) tolerate(report, () => history.addLoss(game, loss));
    },

    history(daily) {
      const saved = history.read(daily);
      const isMissing = ({ game }: PastGame) =>
        (!daily || game.daily === daily) && !saved.some((past) => keyOf(past.game) === keyOf(game));
      return saved.concat(unsaved.filter(isMissing));
    },
  };
  return games;
}
