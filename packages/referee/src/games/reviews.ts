import { formatCode, type Code, type Game, type Rules } from '@codebreaker/engine';
import { exampleCode } from '@codebreaker/engine/code';
import { isDodged } from '@codebreaker/engine/game-kind';
import { showsSkill, type PastGame } from '@codebreaker/engine/results/stats';
import type { Review } from '@codebreaker/solver/coach';
import { ignore, tolerate } from '@codebreaker/storage';
import type { Coach, Services } from '../services.ts';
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
  const { store, coach, grader } = services;
  /** The result, the review and the shared text all ask about one game. */
  const asked = new Map<string, Promise<Review>>();
  const pars = new Map<string, number>();
  const stored = new WeakSet<Game>();

  /** The game that the grader is following, and how many of its rows it has been given. */
  let followed: { id: string; rows: number } | undefined;

  function ask(played: Played, reviewer: Coach['review']): Promise<Review> {
    const { rules, secret, guesses, hintedRows, isDodged = false } = played;
    const key = `${textOf(played)} ${String(hintedRows)}`;
    const review = asked.get(key) ?? reviewer(rules, secret, guesses, { hintedRows, dodging: isDodged });
    asked.set(key, review);
    review.then(
      ({ par }) => isDodged || pars.set(rules.key, par),
      () => asked.delete(key),
    );
    return review;
  }

  /** Stores nothing. */
  const of = (played: Played) => ask(played, coach.review);

  /** To be told of each state of a game in play. A row is graded while the player thinks about the next. */
  function follow(game: Game): void {
    const { id, rules, clues } = game;
    if (!grader || clues.length === 0) return;
    const isFollowed = followed?.id === id;
    if (game.status !== 'playing') {
      if (isFollowed)
        void ask(playedIn(game), (...args) => grader.finishReview(...args).catch(() => coach.review(...args)));
    } else if (!isFollowed || followed?.rows !== clues.length) {
      followed = { id, rows: clues.length };
      // The review will make up for whatever was not done.
      grader.gradeAhead(rules, clues, { dodging: isDodged(game) }).catch(() => {});
    }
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

  /** Reviews these games, the last first, and returns whether any cost was stored. An import can bring thousands. */
  async function keepAll(games: readonly PastGame[]): Promise<boolean> {
    let isAnyKept = false;
    for (const past of games.toReversed()) {
      const review = await of(playedIn(past.game));
      if (tolerate(ignore, () => store.leavingRoom(() => keep(past, review)))) isAnyKept = true;
    }
    return isAnyKept;
  }

  return {
    of,
    follow,
    keepAll,

    /** The average of perfect play on a board. Any review gives it, even of a game with no guess. */
    async parOf(rules: Rules): Promise<number> {
      return pars.get(rules.key) ?? (await of({ rules, secret: exampleCode(rules), guesses: [] })).par;
    },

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
