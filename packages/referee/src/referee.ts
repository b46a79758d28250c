import { createFriends } from './games/friends.ts';
import { createGames } from './games/games.ts';
import { readCalendar } from './games/calendar.ts';
import { createRecords, settle } from './games/records.ts';
import { createReviews } from './games/reviews.ts';
import { createMatches } from './matches/matches.ts';
import { createPuzzles } from './puzzles/puzzles.ts';
import type { Services } from './services.ts';

export type PlayReferee = ReturnType<typeof createPlayReferee>;

/** Decides what happens next and what counts. An app shows what it returns, and asks the player. */
export function createPlayReferee(services: Services) {
  const { store } = services;
  const reviews = createReviews(services);

  /** Each entry opens sessions in its mode, and lists what has been played in it. */
  const modes = {
    games: createGames(services, reviews),
    matches: createMatches(services, reviews),
    puzzles: createPuzzles(services),
  };

  return {
    ...modes,
    reviews,
    friends: createFriends(services),
    records: createRecords(services),
    calendar: (month?: string) => readCalendar(services, modes.puzzles.solvedDates(), month),

    /** To be awaited at the start: it finishes what a kill cut short, so that a win is never seen without its record. */
    async recover(): Promise<void> {
      if (store.games.unarchived().length > 0) await store.exclusively(() => settle(services));
    },
  };
}
