import { createFriends } from './games/friends.ts';
import { createGames } from './games/games.ts';
import { createRecords, settle } from './games/records.ts';
import { createReviews } from './games/reviews.ts';
import type { Services } from './services.ts';

export type PlayReferee = ReturnType<typeof createPlayReferee>;

/** Decides what happens next and what counts. An app shows what it returns, and asks the player. */
export function createPlayReferee(services: Services) {
  const { store } = services;
  const reviews = createReviews(services);

  return {
    games: createGames(services, reviews),
    reviews,
    friends: createFriends(services),
    records: createRecords(services),

    /** To be awaited at the start: it finishes what a kill cut short, so that a win is never seen without its record. */
    async recover(): Promise<void> {
      if (store.games.unarchived().length > 0) await store.exclusively(() => settle(services));
    },
  };
}
