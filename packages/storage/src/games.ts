import {
  answersRequest,
  havingSeen,
  isReplay,
  isUntouched,
  startGame,
  type Game,
  type GameRequest,
  type PastGame,
  type Platform,
  type Random,
} from '@codebreaker/engine';
import type { History, Scope } from './history.ts';
import { keyOf } from './sequels.ts';
import { tolerate, type Report } from './storage-error.ts';
import type { Unfinished } from './unfinished.ts';

/** A game's life in storage. Only `history` throws: the rest report a fault, and the game goes on. */
export interface Games {
  /** Games in progress, the latest begun first; with a request, only those that it could mean. */
  unfinished(request?: GameRequest): Game[];
  /** A new game, even if another like it is in progress. `random` replaces the platform's, for repeatable codes. */
  start(request: GameRequest, random?: Random): Game;
  /**
   * To be called after every move; a game that is over goes into the history. Returns the game to carry on with,
   * which allows for any hint taken, or any ending reached, in another tab or terminal.
   */
  save(game: Game): Game;
  /** Leaves a game for good, and returns it given up, unless it had not begun or has moved on elsewhere. */
  abandon(game: Game): Game | undefined;
  /** Notes a finished game's total loss, once it has been reviewed. */
  saveLoss(game: Game, loss: number): void;
  /** Finished games, oldest first. */
  history(scope?: Scope): PastGame[];
}

export function createGames(history: History, inProgress: Unfinished, platform: Platform, report: Report): Games {
  /** Finished games that storage has refused so far. They are tried again, and an export includes them. */
  let unsaved: PastGame[] = [];
  /** The IDs of games known to have been in storage. One that is no longer there has ended elsewhere. */
  const stored = new Set<string>();

  function noteStored(game: Game): void {
    // An untouched random game can also vanish because another tab dropped it, with its code unseen.
    if (game.origin !== 'random' || !isUntouched(game)) stored.add(game.id);
  }

  function catchUp(game: Game): Game {
    const stages = inProgress.read(game.id);
    const code = stages.length > 0 ? stages.some(isReplay) : stored.has(game.id);
    return havingSeen(game, { code, hint: stages.some(({ hinted }) => hinted) });
  }

  function finish(game: Game): void {
    unsaved.push({ game, finishedAt: platform.now().toISOString() });
    history.add(unsaved);
    const saved = unsaved.map((past) => past.game);
    unsaved = [];
    inProgress.remove(saved);
    // The code is now on show, so whatever else is under way against it goes on as a replay.
    const others = game.daily
      ? inProgress.read().filter(({ daily }) => daily === game.daily)
      : inProgress.read(game.id);
    inProgress.write(others.map((other) => havingSeen(other, { code: true })));
  }

  const games: Games = {
    unfinished(request) {
      const all = tolerate(report, () => inProgress.read()) ?? [];
      all.forEach(noteStored);
      return all.filter((game) => !request || answersRequest(game, request));
    },

    start(request, random = platform.random) {
      if (request.origin === 'random') return startGame(request, { ...platform, random });
      // Merely opening a code is no attempt at it. But a daily game keeps the date it began on, for the streak.
      const earlier = games.unfinished(request);
      const opened = earlier.filter(isUntouched);
      const onTime = opened.find((game) => game.startedOn === game.daily);
      if (onTime) return onTime;
      tolerate(report, () => inProgress.remove(opened));

      const finished =
        request.origin === 'daily' ? tolerate(report, () => games.history({ daily: request.daily })) : [];
      return games.save(startGame(request, platform, earlier.length > opened.length || Boolean(finished?.length)));
    },

    save(moved) {
      const game = tolerate(report, () => catchUp(moved)) ?? moved;
      tolerate(report, () => {
        if (game.status !== 'playing') return finish(game);
        inProgress.write([game]);
        noteStored(game);
      });
      return game;
    },

    abandon(game) {
      const isCurrent = !stored.has(game.id) || games.unfinished().some((stage) => keyOf(stage) === keyOf(game));
      if (isUntouched(game)) tolerate(report, () => inProgress.remove([game]));
      else if (isCurrent) return games.save(game.giveUp());
      return undefined;
    },

    saveLoss(game, loss) {
      // Giving up at once is no flawless game.
      if (game.clues.length === 0) return;
      unsaved = unsaved.map((past) => (past.game === game ? { ...past, loss } : past));
      if (unsaved.every((past) => past.game !== game)) tolerate(report, () => history.addLoss(game, loss));
    },

    history(scope) {
      const saved = history.read(scope);
      const isInScope = ({ daily }: Game) => !scope || (scope.daily === true ? Boolean(daily) : daily === scope.daily);
      const isMissing = ({ game }: PastGame) =>
        isInScope(game) && !saved.some((past) => keyOf(past.game) === keyOf(game));
      return saved.concat(unsaved.filter(isMissing));
    },
  };
  return games;
}
