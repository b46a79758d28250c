import type { Game } from '@codebreaker/engine';
import { isDodged, isReplay } from '@codebreaker/engine/game-kind';
import { codeNameOf } from '@codebreaker/engine/results/sightings';
import type { PastGame } from '@codebreaker/engine/results/stats';
import type { Adapter } from './adapter.ts';
import { createCollection, type Kind } from './collections/collection.ts';
import { compare } from './collections/union.ts';
import { createHistory, isInScope, scopeOfCodes, type Scope } from './history.ts';
import {
  asReplay,
  continues,
  isBlank,
  keyOfLine,
  leftBehind,
  linesEnded,
  linesInPlay,
  withHelpOfForks,
  type Reviewed,
} from './lines.ts';
import { untilChanged } from './remembering.ts';
import { decodeGame, encodeGame, formatGame, GAME_FORMAT, type SavedGame } from './saved-game.ts';
import { ignore, tolerate, trySaving, type Report } from './storage-error.ts';

/** A game that is over. One that is `unplayed` had no guess, and is kept only because it showed its code. */
export interface Ending extends PastGame {
  readonly unplayed?: boolean;
}

const GAMES: Kind<SavedGame> = {
  format: GAME_FORMAT,
  isReadAsWritten: true,
  keyOf: ({ id }) => id,
  onceSeen: (game) => (game.finishedAt ? game : asReplay(game)),
  movesOf: (game) => [
    ...[...game.guesses, ...(game.finishedAt ? ['end'] : [])].map((move, turn) => `${turn} ${move}`),
    ...(game.hintedRows ?? []).map((row) => `${row} hint`),
    ...(game.hinted ? ['hinted'] : []),
    ...(isReplay(game) ? ['replay'] : []),
  ],
};

const isEnded = ({ finishedAt }: SavedGame) => finishedAt !== undefined;
/** If an ending cannot be saved, its player has still seen the code. That gains them nothing if they can only win as they did. */
const lacksOnlyWin = (copy: SavedGame, ending: SavedGame) =>
  String([...copy.guesses, copy.secret]) === String(ending.guesses) && copy.hinted === ending.hinted;
const isInPlay = (game: SavedGame) => !isEnded(game);

function toEnding(saved: SavedGame): Ending {
  const { finishedAt, unplayed } = saved;
  // A review that graded the dodger wrongly reads as none, so that the game is reviewed again.
  const { loss, habits, rowLosses }: Reviewed = isDodged(saved) && !saved.byShortestWin ? {} : saved;
  return { game: decodeGame(saved), finishedAt: finishedAt!, loss, habits, rowLosses, unplayed };
}

/** Tells a line of play from every other. */
export const keyOfGame = (game: Game): string => keyOfLine(encodeGame(game));

/**
 * Games are a collection like any other, with a history behind it. The last move is saved as the rest are, and that one
 * write ends the game. Archiving then moves it to the history, and can be repeated after a kill.
 */
export function createGames(adapter: Adapter, report: Report) {
  // Earlier releases kept the dodger's games in a folder of their own.
  const current = createCollection(['unfinished', 'dodger'], GAMES, adapter, report);
  const history = createHistory(adapter, report);
  /** The IDs of games that have been in the collection. One that is no longer there has ended or been dropped elsewhere. */
  const wereStored = new Set<string>();

  /** The collection is read first, since a game that is archived meanwhile is then found in the history. */
  function ended(scope: Scope = {}, copies = current.copies(scope.id)): SavedGame[] {
    const unarchived = copies.filter((game) => isEnded(game) && isInScope(scope, game));
    return linesEnded([...unarchived, ...history.read(scope)], copies.filter(isInPlay));
  }

  const allEndings = untilChanged(
    () => JSON.stringify(current.copies()) + adapter.markOfLogs(),
    () => ended().map(toEnding),
  );

  const endedIfReadable = (scope: Scope, copies: SavedGame[]) =>
    tolerate(report, () => ended(scope, copies)) ?? copies.filter(isEnded);

  /** The latest begun first. */
  function unfinished(): SavedGame[] {
    const copies = current.copies();
    const inPlay = copies.filter(isInPlay);
    if (inPlay.length === 0) return [];
    const lines = linesInPlay(inPlay, endedIfReadable(scopeOfCodes(inPlay), copies));
    for (const { id } of lines) wereStored.add(id);
    return lines.sort((a, b) => compare(b.startedAt, a.startedAt) || b.guesses.length - a.guesses.length);
  }

  /**
   * Adds games to the history, in an order that a kill can cut anywhere: first the games in play learn what `shown` has
   * shown or ended, and only at the last do their copies go. Throws if the history cannot be written.
   */
  function archive(games: readonly SavedGame[], shown = games): void {
    const copies = current.copies();
    const inPlay = copies.filter(isInPlay);
    const before = new Set(linesInPlay(inPlay, []).map(formatGame));
    const ids = new Set(inPlay.map(({ id }) => id));
    const replays = linesInPlay(inPlay, shown).filter((line) => !before.has(formatGame(line)));
    tolerate(ignore, () => current.add([...replays, ...games.filter(({ id }) => ids.has(id))]));
    history.add(games);
    current.remove(leftBehind(copies, shown));
    const archived = new Set(games.map(keyOfLine));
    current.remove((copy) => isEnded(copy) && archived.has(keyOfLine(copy)));
  }

  return {
    /** For export and import, which take the games as they are stored. */
    saved: { ended, unfinished, archive, add: current.add },

    unfinished: (): Game[] => withHelpOfForks(unfinished()).map(decodeGame),

    /** Finished games, oldest first, with those that showed their code without being played. Throws if they cannot be read. */
    endings: (scope?: Scope): readonly Ending[] => (scope ? ended(scope).map(toEnding) : allEndings()),

    /** The game as it stands, which may be further on than this, or over. It allows for all that its player has seen. */
    latest(game: Game): Game {
      const own = encodeGame(game);
      const hasNamedCode = codeNameOf(own) !== own.id;
      const copies = current.copies(hasNamedCode ? undefined : own.id);
      // Nearly always, nothing has happened since this window's last move.
      if (!isBlank(own) && copies.length === 1 && formatGame(copies[0]!) === formatGame(own)) return game;
      const isMissing = wereStored.has(own.id) && !copies.some((copy) => continues(copy, own) || continues(own, copy));
      // The history can be long, so it is read only for a code not yet begun, or on a sign that the game is over.
      const scope = isBlank(own) && hasNamedCode ? scopeOfCodes([own]) : isMissing && { id: own.id };
      const endings = scope ? endedIfReadable(scope, copies) : copies.filter(isEnded);
      const ending = endings.find((other) => continues(other, own));
      if (ending) return decodeGame(ending);

      // A begun game that is gone has ended, even if its ending could not be saved.
      const ours = isMissing && !isBlank(own) && !copies.some(({ id }) => id === own.id) ? asReplay(own) : own;
      const lines = withHelpOfForks(linesInPlay([ours, ...copies.filter(isInPlay)], endings));
      return decodeGame(lines.find((line) => continues(line, own)) ?? asReplay(own));
    },

    /** Returns whether it was saved. A game that is over needs its `finishedAt`, and is left for `archive`. */
    save(game: Game, finishedAt?: string): boolean {
      const saved = encodeGame(game, { finishedAt, unplayed: Boolean(finishedAt) && game.clues.length === 0 });
      const isSaved = current.save(saved, finishedAt || isBlank(saved) ? undefined : 'move');
      if (isSaved) wereStored.add(game.id);
      else if (finishedAt) current.markSeen(game.id, (copy) => !lacksOnlyWin(copy, saved));
      return isSaved;
    },

    /** Forgets a game, unless it has begun. */
    drop: ({ id }: Game): void => current.remove((copy) => copy.id === id && isBlank(copy), id),

    /** The finished games that are not yet in the history, oldest first. */
    unarchived: (): Ending[] => linesEnded(current.copies().filter(isEnded)).map(toEnding),

    /** Throws if the history cannot be written. */
    archive: (): void => archive(current.copies().filter(isEnded)),

    /** Notes a finished game's total loss, the habits behind it and the loss of each row, once it has been reviewed. */
    saveReview(game: Game, loss: number, habits: string[], rowLosses?: number[]): boolean {
      const reviewed = encodeGame(game, { loss, habits, rowLosses, byShortestWin: isDodged(game) });
      return trySaving(report, 'loss', () => history.addReview(reviewed));
    },
  };
}
