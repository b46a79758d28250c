import type { Game } from '@codebreaker/engine';
import type { Adapter } from './adapter.ts';
import { readDocument, readForUpdate } from './document.ts';
import { parseJson } from './format.ts';
import { keyOf, leftBehind } from './lines.ts';
import { decodeUnfinished, encodeGame } from './saved-game.ts';
import { tolerate, type Report } from './storage-error.ts';

export interface Unfinished {
  /** The stored stages of games in progress, or of those with one ID. A bad one is reported and passed over. */
  read(id?: string): Game[];
  write(games: readonly Game[]): void;
  /** Forgets the stages that led up to these finished games. */
  remove(ended: readonly Game[]): void;
  /** Forgets a game that never began. */
  drop(game: Game): void;
  /** Leaves a mark until the game is removed, so that an ending cut short by a kill is known to need a second look. */
  markEnding(game: Game): void;
  isEnding(game: Game): boolean;
}

const FOLDER = 'unfinished/';
const parse = (text: string) => decodeUnfinished(parseJson(text));
const nameOf = (game: Game) => `${FOLDER}${keyOf(game)}.json`;
const markOf = ({ id }: Game) => `${FOLDER}${id}.ending`;

/**
 * Each stage of a game is a document of its own: the new one is written, and then the ones it continues are removed.
 * So an interrupted save loses nothing, and two lines of one game never write over each other.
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

  const isEnding = (game: Game) => adapter.read(markOf(game)) !== undefined;

  function removeStagesBefore(games: readonly Game[]): Game[] {
    if (games.length === 0) return [];
    const stored = load(games.length === 1 ? games[0]!.id : undefined);
    const isBehind = leftBehind(
      stored.map(({ game }) => game),
      games,
    );
    const spent = stored.filter(({ game }) => isBehind(game));
    for (const { name } of spent) adapter.remove(name);
    return spent.map(({ game }) => game);
  }

  return {
    read: (id) => load(id).map(({ game }) => game),
    write(games) {
      for (const game of games) {
        readForUpdate(adapter, nameOf(game), parse, report);
        adapter.write(nameOf(game), `${JSON.stringify(encodeGame({ game }))}\n`);
      }
      removeStagesBefore(games);
    },
    remove(ended) {
      const spent = new Set(removeStagesBefore(ended).map(markOf));
      const names = adapter.list(FOLDER);
      // A kill can also leave a mark that has outlived its game.
      const stages = names.filter((name) => name.endsWith('.json'));
      const isOrphan = (mark: string) => !stages.some((name) => name.startsWith(mark.replace(/ending$/, '')));
      for (const mark of names.filter((name) => name.endsWith('.ending'))) {
        if (spent.has(mark) || isOrphan(mark)) adapter.remove(mark);
      }
    },
    drop(game) {
      if (adapter.read(nameOf(game)) !== undefined) adapter.remove(nameOf(game));
    },
    markEnding: (game) => adapter.write(markOf(game), ''),
    isEnding,
  };
}
