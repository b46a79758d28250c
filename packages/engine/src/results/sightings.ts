import { localDate } from '../calendar.ts';
import { isDodged, type Origin } from '../game-kind.ts';

/** As much of a game as tells what its player knows of the code. A long history is read without replaying it. */
export interface Sighting {
  readonly id: string;
  readonly board: string;
  readonly origin: Origin;
  readonly daily?: string;
  readonly seed?: string;
  readonly secret: string;
  readonly startedOn: string;
  readonly finishedAt?: string;
}

/** Games with equal names are known by their player to have one code. Two random games that share one by chance are not. */
export function codeNameOf({ id, board, origin, daily, seed, secret }: Sighting): string {
  return daily ?? (seed ? `${seed} ${secret}` : origin === 'challenge' ? `${board} ${secret}` : id);
}

/** The codes that finished games have shown their player, which earn them nothing in a later game. */
export class Sightings {
  readonly #ids = new Set<string>();
  readonly #bySecret = new Map<string, Sighting[]>();

  constructor(ended: readonly Sighting[] = []) {
    for (const game of ended) this.add(game);
  }

  add(ended: Sighting): void {
    this.#ids.add(ended.id);
    if (!this.#bySecret.get(ended.secret)?.push(ended)) this.#bySecret.set(ended.secret, [ended]);
  }

  hasShown(game: Sighting): boolean {
    if (isDodged(game)) return false;
    if (this.#ids.has(game.id)) return true;
    return codeNameOf(game) !== game.id && !!this.#bySecret.get(game.secret)?.some((ended) => givesAway(ended, game));
  }
}

/** Whether the player can tell that a game has the code of one that has ended, or the two are equal only by chance. */
function givesAway(ended: Sighting, game: Sighting): boolean {
  if (codeNameOf(ended) === codeNameOf(game)) return true;
  if (game.seed || ended.board !== game.board || isDodged(ended)) return false;
  // A friend can send a day's code as a challenge once that day has come.
  if (game.daily) return ended.origin === 'challenge' && ended.startedOn >= game.daily;
  // Making a challenge is stored as a replay of it, and every game that has just ended offers its code as one.
  return (
    ended.origin === 'replay' || [ended.startedOn, localDate(new Date(ended.finishedAt!))].includes(game.startedOn)
  );
}
