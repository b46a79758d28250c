import { formatCode, type Code, type Game, type Rules } from '@codebreaker/engine';
import { isDodged } from '@codebreaker/engine/game-kind';
import { showsSkill, type PastGame } from '@codebreaker/engine/stats';
import type { Review } from '@codebreaker/solver';
import type { Services } from '../services.ts';
import { endingsIn } from './opening.ts';

/** A game to review, which may or may not be one of the player's own. */
export interface Played {
  readonly rules: Rules;
  readonly secret: Code;
  readonly guesses: readonly Code[];
  /** The rows, counted from 1, that were played after a hint. */
  readonly hintedRows?: readonly number[];
  readonly isDodged?: boolean;
}

export const playedIn = (game: Game): Played => ({
  rules: game.rules,
  secret: game.secret!,
  guesses: game.clues.map(({ guess }) => guess),
  hintedRows: game.hintedRows,
  isDodged: isDodged(game),
});

const textOf = ({ rules, secret, guesses, isDodged = false }: Played) => String([rules.key, isDodged, secret, guesses]);

/** The games in the history that went just like this one. */
export function findStored(services: Services, played: Played): PastGame[] {
  const secrets = [formatCode(played.rules, played.secret)];
  return endingsIn(services, { secrets }).filter(({ game }) => textOf(playedIn(game)) === textOf(played));
}

export type Reviews = ReturnType<typeof createReviews>;

/** Has games reviewed, and stores the loss and habits of each of the player's own the first time. */
export function createReviews(services: Services) {
  const { store, coach, words } = services;
  /** The result, the review and the shared text all ask about one game. */
  const asked = new Map<string, Promise<Review>>();
  const stored = new WeakSet<Game>();

  const askCoach = ({ rules, secret, guesses, hintedRows, isDodged }: Played) =>
    coach.review(rules, secret, guesses, { ...words, hintedRows, dodging: isDodged });

  /** Stores nothing. */
  function of(played: Played): Promise<Review> {
    const key = `${textOf(played)} ${String(played.hintedRows)}`;
    const review = asked.get(key) ?? askCoach(played);
    asked.set(key, review);
    review.catch(() => asked.delete(key));
    return review;
  }

  function keep({ game, loss }: Pick<PastGame, 'game' | 'loss'>, review: Review): boolean {
    const isArchived = !store.games.unarchived().some((other) => other.game.id === game.id);
    // Giving up at once is no flawless game.
    if (stored.has(game) || game.clues.length === 0 || !isArchived) return false;
    stored.add(game);
    const habits = review.rows.flatMap(({ lesson }) => (lesson && lesson.habit !== 'other' ? lesson.habit : []));
    const rowLosses = review.rows.map((row) => Number(row.loss.toFixed(3)));
    return store.games.saveReview(game, loss ?? review.loss, [...new Set(habits)], rowLosses);
  }

  /** Reviews these games, the last first, and returns whether any cost was stored. */
  async function keepAll(games: readonly PastGame[]): Promise<boolean> {
    let isAnyKept = false;
    for (const past of games.toReversed()) isAnyKept = keep(past, await of(playedIn(past.game))) || isAnyKept;
    return isAnyKept;
  }

  return {
    of,
    keepAll,

    /** For a game that has just ended here. It has no loss yet, which is known without reading the history. */
    async ofEnded(game: Game): Promise<Review> {
      const review = await of(playedIn(game));
      keep({ game }, review);
      return review;
    },

    /** For any other. It may never have been reviewed, and one that the first release reviewed has no habits. */
    async ofPlayed(played: Played): Promise<Review> {
      const review = await of(played);
      for (const past of findStored(services, played)) if (!past.habits) keep(past, review);
      return review;
    },

    /** Reviews the latest games that have no cost, as when one was left before its review ended, and returns whether any cost was stored. */
    fillIn(history: readonly PastGame[], most: number): Promise<boolean> {
      // Any game against the dodger may have had a cost that is no longer believed.
      const needsCost = (game: Game) => showsSkill(game) || (isDodged(game) && game.clues.length > 0);
      return keepAll(history.filter(({ game, loss }) => loss === undefined && needsCost(game)).slice(-most));
    },
  };
}
