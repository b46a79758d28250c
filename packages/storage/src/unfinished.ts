import type { Game } from '@codebreaker/engine';
import type { Adapter } from './adapter.ts';
import { readDocument, readForUpdate } from './document.ts';
import { decodeUnfinished, encodeGame } from './saved-game.ts';
import { indexSequels, keyOf } from './sequels.ts';
import { tolerate, type Report } from './storage-error.ts';
import { parseJson } from './versioned.ts';

export interface Unfinished {
  /** The games in progress, or those with one ID, the latest begun first. A bad one is reported and passed over. */
  read(id?: string): Game[];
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
  const load = (id?: string) =>
    adapter
      .list(id ? `${FOLDER}${id}.` : FOLDER)
      .filter((name) => name.endsWith('.json'))
      .flatMap((name) => {
        const game = tolerate(report, () => readDocument(adapter, name, parse));
        return game ? [{ name, game }] : [];
      });

  function removeStages(games: readonly Game[], isSpent: (game: Game, later: Game) => boolean): void {
    if (games.length === 0) return;
    const sequelsOf = indexSequels(games);
    for (const { name, game } of load(games.length === 1 ? games[0]!.id : undefined)) {
      if (sequelsOf(game).some((later) => isSpent(game, later))) adapter.remove(name);
    }
  }

  return {
    read(id) {
      const games = load(id).map(({ game }) => game);
      const sequelsOf = indexSequels(games);
      return games
        .filter((game) => !sequelsOf(game).some((later) => isBehind(game, later)))
        .sort((a, b) => Date.parse(b.startedAt) - Date.parse(a.startedAt));
    },

    write(games) {
      for (const game of games) {
        const name = `${FOLDER}${keyOf(game)}.json`;
        readForUpdate(adapter, name, parse);
        adapter.write(name, `${JSON.stringify(encodeGame({ game }))}\n`);
      }
      removeStages(games, isBehind);
    },

    remove: (games) => removeStages(games, () => true),
  };
}

const isBehind = (game: Game, later: Game) => game.clues.length < later.clues.length;
