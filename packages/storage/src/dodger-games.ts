import { answersRequest, createGame, isUntouched, startGame, type Game, type Platform } from '@codebreaker/engine';
import type { SavedDodge } from './collections/dodger.ts';
import { collectionOf } from './collections/table.ts';
import type { Games } from './games.ts';
import { isInScope } from './history.ts';
import type { PlayStore } from './play-store.ts';
import { decodePast, decodeUnfinished, encodeGame, GAME_FORMAT } from './saved-game.ts';

const versioned = (saved: SavedDodge) => ({ ...saved, version: GAME_FORMAT.version });
const gameOf = (saved: SavedDodge): Game =>
  saved.finishedAt ? decodePast(versioned(saved)).game : decodeUnfinished(versioned(saved));

/** The games against the dodger. They are kept apart, so that nothing that reads the history takes one for an ordinary game. */
export function dodgerGames(store: PlayStore, platform: Platform): Games {
  const collection = collectionOf(store, 'dodger');

  const games: Games = {
    unfinished: (request) =>
      collection
        .all()
        // A game that storage refused cannot be come back to.
        .filter(({ id, finishedAt }) => !finishedAt && !collection.isUnsaved(id))
        .map(gameOf)
        .filter((game) => !request || answersRequest(game, request))
        .sort((a, b) => Date.parse(b.startedAt) - Date.parse(a.startedAt)),

    start({ rules }) {
      const { setup, secret } = startGame({ origin: 'random', rules }, platform).snapshot();
      return createGame({ ...setup, origin: 'dodger' }, secret);
    },

    latest(game) {
      const saved = collection.read(game.id);
      return saved ? gameOf(saved) : game;
    },

    save(game, { unplayed } = {}) {
      if (game.status === 'playing') collection.write(encodeGame({ game }), 'move');
      // The code that it showed is worth nothing in any other game.
      else if (unplayed) collection.remove(game.id);
      else collection.write(encodeGame({ game, finishedAt: platform.now().toISOString() }), 'game');
      return game;
    },

    isUnsaved: ({ id, status }) => status !== 'playing' && collection.isUnsaved(id),

    abandon(game) {
      const latest = games.latest(game);
      if (isUntouched(latest)) collection.remove(game.id);
      else if (latest.status === 'playing' && latest.clues.length === game.clues.length)
        return games.save(latest.giveUp());
      return undefined;
    },

    saveLoss({ id }, loss, habits) {
      const saved = collection.read(id);
      if (saved) collection.write({ ...saved, loss, habits: habits?.slice() }, 'loss');
    },

    history: (scope = {}) =>
      (scope.id ? [collection.read(scope.id)] : collection.all())
        .flatMap((saved) => (saved?.finishedAt ? decodePast(versioned(saved)) : []))
        .filter(({ game }) => isInScope(scope, game))
        .sort((a, b) => Date.parse(a.finishedAt) - Date.parse(b.finishedAt)),

    endings: (scope) => games.history(scope),
  };
  return games;
}
