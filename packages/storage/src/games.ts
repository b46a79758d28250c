import {
  answersRequest,
  codeNameOf,
  havingSeen,
  isUntouched,
  kindOf,
  Sightings,
  startGame,
  type Game,
  type GameRequest,
  type PastGame,
  type Platform,
  type Random,
} from '@codebreaker/engine/parts';
import { isInScope, type History, type Scope } from './history.ts';
import { continues, hasRowsOf, keyOf, leftBehind, linesInPlay } from './lines.ts';
import type { Ending } from './saved-game.ts';
import { tolerate, trySaving, type Report } from './storage-error.ts';
import type { Unfinished } from './unfinished.ts';

/**
 * Games as stored. Each game returned allows for every code and hint that storage knows its player to have seen.
 * Only `history` and `endings` throw: the rest report a fault, and the game goes on.
 */
export interface Games {
  /** Games in progress, the latest begun first; with a request, only those that it could mean. */
  unfinished(request?: GameRequest): Game[];
  /** A game with no moves, even if another like it is in progress. `random` replaces the platform's. */
  start(request: GameRequest, random?: Random): Game;
  /** The game as it stands, which may be further on than this, or over. */
  latest(game: Game): Game;
  /** To be called after every move; a game that is over goes into the history. Returns the game to carry on with. */
  save(game: Game, ending?: Pick<Ending, 'unplayed'>): Game;
  /** Whether storage has refused this finished game so far. */
  isUnsaved(game: Game): boolean;
  /** Leaves a game for good, and returns it given up, unless it had not begun or has moved on elsewhere. */
  abandon(game: Game): Game | undefined;
  /** Notes a finished game's total loss and the habits behind it, once it has been reviewed. */
  saveLoss(game: Game, loss: number, habits?: readonly string[]): void;
  /** Finished games, oldest first. */
  history(scope?: Scope): PastGame[];
  /** The history, and the games that showed their code without being played. */
  endings(scope?: Scope): Ending[];
}

export function createGames(history: History, inProgress: Unfinished, platform: Platform, report: Report): Games {
  /** Finished games that storage has refused so far. They are tried again, and an export includes them. */
  let unsaved: Ending[] = [];
  /** Each game known to have been in storage, by ID. One that is no longer there has ended or been dropped elsewhere. */
  const stored = new Map<string, { hasBegun: boolean }>();
  const noteStored = (game: Game) => stored.set(game.id, { hasBegun: !isUntouched(game) });
  const ended = (scope: Scope) => (tolerate(report, () => games.endings(scope)) ?? []).map(({ game }) => game);

  /** What is stored that bears on a game. The history can be long, so it is read only on a sign that the game is over. */
  function survey(game: Game): { stages: Game[]; endings: Game[]; isGone: boolean } {
    const stages = inProgress
      .read(kindOf(game).link === 'board' ? game.id : undefined)
      .filter((stage) => stage.id === game.id || codeNameOf(stage) === codeNameOf(game));
    const isGone = stored.has(game.id) && !stages.some(({ id }) => id === game.id);
    const isMissing = stored.has(game.id) && !stages.some((stage) => continues(stage, game) || continues(game, stage));
    return { stages, endings: isMissing || inProgress.isEnding(game) ? ended({ id: game.id }) : [], isGone };
  }

  function allowFor(game: Game, { stages, endings, isGone }: ReturnType<typeof survey>): Game {
    return havingSeen(new Sightings([...stages, ...endings]).allowFor(game), {
      // A begun game that is gone has ended, even if its ending could not be saved.
      code: isGone && stored.get(game.id)?.hasBegun,
      // The feedback in another line against the same code helps as a hint does.
      hint: !isUntouched(game) && stages.some((stage) => !hasRowsOf(game, stage)),
    });
  }

  /** In an order that lets a kill at any point lose the last move at most, and earn nothing. */
  function finish(ending: Ending): void {
    const { game } = ending;
    unsaved.push(ending);
    const stages = tolerate(report, () => inProgress.read()) ?? [];
    const [isOwn, seen] = [leftBehind(stages, [game]), new Sightings([game])];
    const replays = stages.filter((stage) => !isOwn(stage) && seen.allowFor(stage) !== stage);
    // If these fail, so will the history, or else it holds all that they say.
    tolerate(ignore, () => stages.some(isOwn) && inProgress.markEnding(game));
    tolerate(ignore, () => inProgress.write(replays.map((stage) => seen.allowFor(stage))));
    if (trySaving(report, 'game', () => history.add(unsaved))) unsaved = [];
    tolerate(ignore, () => inProgress.remove([game]));
  }

  const games: Games = {
    unfinished(request) {
      const stages = (tolerate(report, () => inProgress.read()) ?? []).filter(
        (stage) => !request || stage.rules.key === request.rules.key,
      );
      const endings = stages.length > 0 ? ended({ codesOf: stages }) : [];
      // A kill can leave the stages of a game that is in the history.
      if (stages.some(leftBehind(stages, endings))) tolerate(ignore, () => inProgress.remove(endings));
      const lines = linesInPlay(stages, endings);
      lines.forEach(noteStored);
      return lines
        .filter((game) => !request || answersRequest(game, request))
        .sort((a, b) => Date.parse(b.startedAt) - Date.parse(a.startedAt) || b.clues.length - a.clues.length);
    },

    start(request, random = platform.random) {
      const fresh = startGame(request, { ...platform, random });
      if (request.origin === 'random') return fresh;
      // Merely opening a code is no attempt at it, and everyone who has opened it shares one game.
      const earlier = games.unfinished(request);
      const game = earlier.find(isUntouched) ?? fresh;
      if (kindOf(fresh).link === 'board') return games.save(game);
      const seen = new Sightings(ended({ codesOf: [game] }));
      return games.save(havingSeen(seen.allowFor(game), { code: !earlier.every(isUntouched) }));
    },

    latest(game) {
      const known = tolerate(report, () => survey(game));
      if (!known) return game;
      const ending = known.endings.find((other) => continues(other, game));
      if (ending) return ending;
      const line = linesInPlay(known.stages, []).find((stage) => continues(stage, game));
      if (line) noteStored(line);
      // Ours knows more than its stored twin if it could not be saved.
      return allowFor(line ? new Sightings([game]).allowFor(line) : game, known);
    },

    save(moved, { unplayed } = {}) {
      const game = tolerate(report, () => allowFor(moved, survey(moved))) ?? moved;
      if (game.status !== 'playing') finish({ game, finishedAt: platform.now().toISOString(), unplayed });
      else if (trySaving(isUntouched(game) ? ignore : report, 'move', () => inProgress.write([game]))) noteStored(game);
      return game;
    },

    isUnsaved: ({ id }) => unsaved.some(({ game }) => game.id === id),

    abandon(game) {
      const latest = games.latest(game);
      if (isUntouched(latest)) tolerate(ignore, () => inProgress.drop(game));
      else if (latest.status === 'playing' && keyOf(latest) === keyOf(game)) return games.save(latest.giveUp());
      return undefined;
    },

    saveLoss(game, loss, habits) {
      // Giving up at once is no flawless game.
      if (game.clues.length === 0) return;
      if (!games.isUnsaved(game)) trySaving(report, 'loss', () => history.addLoss(game, loss, habits));
      unsaved = unsaved.map((ending) => (ending.game.id === game.id ? { ...ending, loss, habits } : ending));
    },

    history: (scope) => games.endings(scope).filter(({ unplayed }) => !unplayed),

    endings(scope = {}) {
      const saved = history.read(scope);
      const isMissing = ({ game }: Ending) => !saved.some((ending) => continues(ending.game, game));
      return saved.concat(unsaved.filter((ending) => isInScope(scope, ending.game) && isMissing(ending)));
    },
  };
  return games;
}

/** For a fault that costs the player nothing. */
function ignore(): void {}
