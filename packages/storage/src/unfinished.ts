import type { Game } from '@codebreaker/engine';
import type { Adapter } from './adapter.ts';
import { readDocument, readForUpdate } from './document.ts';
import { decodeUnfinished, encodeGame } from './saved-game.ts';
import { indexSequels, keyOf } from './sequels.ts';
import { tolerate, type Report } from './storage-error.ts';
import { parseJson } from './versioned.ts';

export interface Unfinished {
  /** The games in progress, the latest begun first. A bad one is reported and passed over. */
  read(): Game[];
  write(games: readonly Game[]): void;
  /** Forgets the saved stages that led up to these games, which are over. */
  remove(games: readonly Game[]): void;
}

const FOLDER = 'unfinished/';

const parse = (text: string) => decodeUnfinished(parseJson(text));

/**
 * Each stage of a game is a document of its own: the new one is written, and then the ones it continues are removed.
 * So an interrupted save loses nothing, and two tabs never write over each other.
 */
export function createUnfinished(adapter: Adapter, report: Report): Unfinished {
  const load = (prefix: string) =>
    adapter
      .list(FOLDER + prefix)
      .filter((name) => name.endsWith('.json'))
      .flatMap((name) => {
        const game = tolerate(report, () => readDocument(adapter, name, parse));
        return game ? [{ name, game }] : [];
      });

  function removeStages(games: readonly Game[], isSpent: (game: Game, later: Game) => boolean): void {
    const sequelsOf = indexSequels(games);
    for (const { name, game } of load(games.length === 1 ? games[0]!.id : '')) {
      if (sequelsOf(game).some((later) => isSpent(game, later))) adapter.remove(name);
    }
  }

  return {
    read() {
      const games = load('').map(({ game }) => game);
      const sequelsOf = indexSequels(games);
      return games
        .filter((game) => !sequelsOf(game).some((later) => isBehind(game, later)))
        .sort((a, b) => Date.parse(b.startedAt) - Date.parse(a.startedAt));
    },

    write(games) {
      for (const game of games) {
        const name = `${FOLDER}${keyOf(game)}.json`;
        const { value: saved } = readForUpdate(adapter, name, parse);
        // The same stage can be saved twice, and differ only in whether a hint was taken. That is never undone.
        if (!saved?.hinted) adapter.write(name, `${JSON.stringify(encodeGame({ game }))}\n`);
      }
      removeStages(games, isBehind);
    },

    remove: (games) => removeStages(games, () => true),
  };
}

const isBehind = (game: Game, later: Game) => game.clues.length < later.clues.length;
