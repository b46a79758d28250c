import { InputError } from '@codebreaker/engine';
import { decodePast, decodeUnfinished, GAME_FORMAT, type SavedGame } from '../saved-game.ts';
import type { Kind } from './collection.ts';

/** A game against the dodger, finished or not. Its `secret` is only some code that fits every row. */
export type SavedDodge = Omit<SavedGame, 'version'>;

export const DODGER: Kind<SavedDodge> = {
  format: {
    version: GAME_FORMAT.version,
    decode(data) {
      const saved = GAME_FORMAT.decode(data);
      if (saved.origin !== 'dodger') throw new InputError('It is not a game against the dodger.');
      if (saved.finishedAt) return { ...saved, finishedAt: decodePast(data).finishedAt };
      decodeUnfinished(data);
      return saved;
    },
  },
  noun: 'dodger game',
  keyOf: ({ id }) => id,

  /** A game ends once: the line that ended first stands, or else the longer. A row of another line helps as a hint does. */
  merge(ours, theirs) {
    const [kept, other] = isAhead(theirs, ours) ? [theirs, ours] : [ours, theirs];
    const isOneLine = other.guesses.every((guess, row) => guess === kept.guesses[row]);
    const isSameGame = isOneLine && other.guesses.length === kept.guesses.length;
    const hintedRows = isOneLine
      ? [...new Set([kept, other].flatMap(({ hintedRows = [] }) => hintedRows))]
      : kept.hintedRows;
    return {
      ...kept,
      hinted: kept.hinted || other.hinted || (!isOneLine && !kept.finishedAt) || undefined,
      hintedRows: hintedRows?.length ? hintedRows : undefined,
      ...(isSameGame && kept.loss === undefined && { loss: other.loss, habits: other.habits }),
    };
  },
};

function isAhead(game: SavedDodge, other: SavedDodge): boolean {
  if (other.finishedAt) return game.finishedAt !== undefined && game.finishedAt < other.finishedAt;
  return game.finishedAt !== undefined || game.guesses.length > other.guesses.length;
}
