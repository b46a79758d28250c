import { formatCode, InputError, type Game, type Rules } from '@codebreaker/engine';
import type { PastGame } from '@codebreaker/engine/results/stats';
import { say } from '@codebreaker/messages';
import { keyOfGame, keyOfPosition, type SavedPosition, type Slip } from '@codebreaker/storage';
import { playedGames } from '../games/opening.ts';
import { findStored, playedIn, type Played, type Reviews } from '../games/reviews.ts';
import type { Services } from '../services.ts';
import { retryOf, withTries, type Retry } from './retry.ts';
import { countedTries, daysUntilDue } from './schedule.ts';
import {
  gainOf,
  hasHabit,
  isMistake,
  isOwnWork,
  isPossible,
  positionAt,
  recentSuspects,
  slipAt,
  slipsIn,
  usualBoard,
} from './slips.ts';

/** So many new positions come at a time. Games are reviewed until there are that many, or it has taken so many reviews. */
const ENOUGH_NEW = 10;
const ENOUGH_REVIEWS = 8;

/** Together these keep the index of slips under the size of a stored document. */
const INDEXED = { games: 36, slips: 20 };

interface Untried {
  readonly position: SavedPosition;
  readonly gain: number;
}

/** Turns the costly rows of the player's games into positions to try again. It changes no game, record or statistic. */
export function createPractice(services: Services, reviews: Reviews) {
  const { store, platform } = services;
  const waitOf = (position: SavedPosition) => daysUntilDue(position, platform.now());
  const positionsOn = (rules?: Rules) =>
    store.practice
      .read()
      .filter(isMistake)
      .filter(({ board }) => !rules || board === rules.key);
  const returning = (rules?: Rules) => positionsOn(rules).filter((position) => waitOf(position) === 0);
  const indexed = () => store.slips.read()?.games ?? [];
  const knownSlips = (game: Game) => indexed().find((entry) => entry.game === keyOfGame(game))?.slips;

  async function findSlips(game: Game): Promise<Slip[]> {
    const slips = slipsIn(game.rules, await reviews.of(playedIn(game))).slice(0, INDEXED.slips);
    store.slips.write({ games: [...indexed(), { game: keyOfGame(game), slips }].slice(-INDEXED.games) });
    return slips;
  }

  function untriedIn({ game, finishedAt }: PastGame, slips: readonly Slip[]): Untried[] {
    const played = playedIn(game);
    return slips
      .filter((slip) => isPossible(played, slip))
      .map((slip) => ({ position: withTries(services, positionAt(played, slip, finishedAt)), gain: gainOf(slip) }))
      .filter(({ position }) => isMistake(position) && countedTries(position).length === 0);
  }

  /** Those on the usual board come first, and then those with most to learn. */
  async function fresh(rules?: Rules, games = playedGames(services), enough = ENOUGH_NEW) {
    const usual = usualBoard(games)?.key;
    const found: Untried[] = [];
    let reviewed = 0;
    for (const past of usualFirst(recentSuspects(games, rules), ({ game }) => game.rules.key === usual)) {
      let slips = knownSlips(past.game);
      const count = new Set(found.map(({ position }) => keyOfPosition(position))).size;
      const hasEnough = count >= enough || (count > 0 && reviewed >= ENOUGH_REVIEWS);
      if (!slips && !hasEnough) {
        slips = await findSlips(past.game);
        reviewed++;
      }
      found.push(...untriedIn(past, slips ?? []));
    }
    const positions = new Map<string, SavedPosition>();
    const byGain = found.sort((a, b) => b.gain - a.gain).map(({ position }) => position);
    for (const position of usualFirst(byGain, ({ board }) => board === usual)) {
      const key = keyOfPosition(position);
      const twin = positions.get(key);
      if (!twin || twin.since < position.since) positions.set(key, position);
    }
    return positions;
  }

  return {
    /** The positions that have come round again, and then new ones from the latest games; but first of all, those on the usual board. */
    async due(rules?: Rules): Promise<Retry[]> {
      const games = playedGames(services);
      const found = await fresh(rules, games);
      const again = returning(rules).filter((position) => !found.has(keyOfPosition(position)));
      const usual = usualBoard(games)?.key;
      const positions = [...again, ...[...found.values()].slice(0, ENOUGH_NEW)];
      return usualFirst(positions, ({ board }) => board === usual).map(retryOf);
    },

    /** Whether `due` has anything, found with as few reviews as will tell. If the coach cannot work, nothing is due. */
    async hasDue(rules?: Rules, games = playedGames(services)): Promise<boolean> {
      if (returning(rules).length > 0) return true;
      const found = await fresh(rules, games, 1).catch(() => undefined);
      return Boolean(found?.size);
    },

    /** In how many days the next position returns, if one is resting. */
    nextIn(rules?: Rules): number | undefined {
      const waits = positionsOn(rules).flatMap((position) => waitOf(position) || []);
      return waits.length > 0 ? waits.reduce((a, b) => Math.min(a, b)) : undefined;
    },

    /** A row of a review, counted from 1, as it was played. One with a habit, in the player's own game, counts as a try if it is due. */
    async fromReview(played: Played, row: number): Promise<Retry> {
      const { rules, guesses } = played;
      // A row past the limit could not have been played.
      const rows = Math.min(guesses.length, rules.limit);
      if (!Number.isInteger(row) || row < 1 || row > rows) throw new InputError(say('review.noRow', { rows }));
      const review = await reviews.of({ ...played, guesses: guesses.slice(0, row) });
      const slip = slipAt(rules, review, row);
      const own = slip && hasHabit(slip) ? findStored(services, played).findLast(isOwnWork) : undefined;
      const lesson = slip ?? { row, habit: 'other', better: formatCode(rules, review.rows[row - 1]!.best) };
      const { position, ...exercise } = retryOf(positionAt(played, lesson, own?.finishedAt ?? ''));
      if (!own) return exercise;
      // A position that is resting is due again if a newer game has gone wrong in it.
      const isResting = waitOf(withTries(services, position!)) !== 0;
      return { ...exercise, position: (isResting && (await fresh(rules)).get(keyOfPosition(position!))) || position };
    },

    /** Whether an exercise that was due still is, as another window may have answered it. */
    isDue: ({ position }: Retry): boolean => !position || waitOf(withTries(services, position)) === 0,
  };
}

function usualFirst<Item>(items: readonly Item[], isUsual: (item: Item) => boolean): Item[] {
  return items.toSorted((a, b) => Number(isUsual(b)) - Number(isUsual(a)));
}
