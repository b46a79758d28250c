import { localDate } from '../calendar.ts';
import { isDodged, type Origin } from '../game-kind.ts';
import { addTo } from '../lists.ts';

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

/** A game's `seed` is the seed's number and, after a colon, which of its draws it took. Without a draw it stands for all. */
export const seedOf = ({ seed }: Pick<Sighting, 'seed'>): string | undefined => seed?.split(':')[0];

/** Games with equal names tell their player of each other's code. Two random games that share one by chance do not. */
export function codeNameOf(game: Sighting): string {
  const { id, board, origin, daily, seed, secret } = game;
  return daily ?? (seed ? `#${seedOf(game)}` : origin === 'challenge' ? `${board} ${secret}` : id);
}

/** The codes that finished games have shown their player, which earn them nothing in a later game. */
export class Sightings {
  readonly #ids = new Set<string>();
  readonly #bySecret = new Map<string, Sighting[]>();
  readonly #bySeed = new Map<string, Sighting[]>();

  constructor(ended: readonly Sighting[] = []) {
    for (const game of ended) this.add(game);
  }

  add(ended: Sighting): void {
    const seed = seedOf(ended);
    this.#ids.add(ended.id);
    addTo(this.#bySecret, ended.secret, ended);
    if (seed) addTo(this.#bySeed, seed, ended);
  }

  hasShown(game: Sighting): boolean {
    if (isDodged(game)) return false;
    if (this.#ids.has(game.id)) return true;
    const seed = seedOf(game);
    if (seed) return !!this.#bySeed.get(seed)?.some((ended) => !isOtherDraw(ended, game));
    return codeNameOf(game) !== game.id && !!this.#bySecret.get(game.secret)?.some((ended) => givesAway(ended, game));
  }
}

/** Every board cuts its codes from a seed's one stream of numbers, so only the draws of one board are sure not to overlap. */
function isOtherDraw(ended: Sighting, game: Sighting): boolean {
  return ended.board === game.board && ended.seed !== game.seed && ended.seed !== seedOf(ended);
}

/** Whether the player can tell that a game has the code of one that has ended, or the two are equal only by chance. */
function givesAway(ended: Sighting, game: Sighting): boolean {
  if (codeNameOf(ended) === codeNameOf(game)) return true;
  if (ended.board !== game.board || isDodged(ended)) return false;
  // A friend can send a day's code as a challenge once that day has come.
  if (game.daily) return ended.origin === 'challenge' && ended.startedOn >= game.daily;
  // Making a challenge is stored as a replay of it, and every game that has just ended offers its code as one.
  return (
    ended.origin === 'replay' || [ended.startedOn, localDate(new Date(ended.finishedAt!))].includes(game.startedOn)
  );
}
