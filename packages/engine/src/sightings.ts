import { isReplay, kindOf } from './game-kind.ts';
import { createGame, type Game } from './game.ts';

/** The same game, allowing for what its player has been shown elsewhere: a hint, or the code itself. */
export function havingSeen(game: Game, seen: { hint?: boolean; code?: boolean }): Game {
  const origin = seen.code ? kindOf(game).onceSeen : game.origin;
  const hinted = seen.hint || game.hinted;
  if (origin === game.origin && hinted === game.hinted) return game;
  const { setup, secret, moves } = game.snapshot();
  return createGame({ ...setup, origin }, secret, { ...moves, hinted });
}

const codeOf = (game: Game) => `${game.rules.key}=${game.snapshot().secret.join('')}`;

/** Games with equal names are known by their player to have one code. Two random games that share one by chance are not. */
export function codeNameOf(game: Game): string {
  const { link } = kindOf(game);
  return link === 'board' ? game.id : link === 'game' ? codeOf(game) : `${game.daily} ${codeOf(game)}`;
}

/** The codes and the hints that a player has seen in some games, which earn them nothing in any other. */
export class Sightings {
  readonly #codes = new Set<string>();
  readonly #hints = new Set<string>();

  constructor(games: Iterable<Game> = []) {
    for (const game of games) this.add(game);
  }

  add(game: Game): void {
    if (game.status === 'playing') {
      if (game.hinted) this.#hints.add(codeNameOf(game));
      if (isReplay(game)) this.#codes.add(game.id);
      return;
    }
    // Every finished game offers its code as a challenge, and a friend's challenge can be the day's code.
    const code = codeOf(game);
    this.#codes.add(game.id).add(code);
    if (kindOf(game).link !== 'board') this.#codes.add(`${game.daily ?? game.startedOn} ${code}`);
  }

  allowFor(game: Game): Game {
    const name = codeNameOf(game);
    return havingSeen(game, { code: this.#codes.has(game.id) || this.#codes.has(name), hint: this.#hints.has(name) });
  }
}
