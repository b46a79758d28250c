import { startGame, type Code, type Game, type PastGame, type Rules } from '@codebreaker/engine';
import type { Review } from '@codebreaker/solver';
import { tolerate } from '@codebreaker/storage';
import type { Equipment } from './equipment.ts';

/** A game to review, which may or may not be one of the player's own. */
export interface Played {
  readonly rules: Rules;
  readonly secret: Code;
  readonly guesses: readonly Code[];
  /** The rows, counted from 1, that were played after a hint. */
  readonly hintedRows?: readonly number[];
}

export const playedIn = ({ rules, secret, clues, hintedRows }: Game): Played => ({
  rules,
  secret: secret!,
  guesses: clues.map(({ guess }) => guess),
  hintedRows,
});

/** The games in the history that went just like this one. */
export function findStored({ store, platform, report }: Equipment, { rules, secret, guesses }: Played): PastGame[] {
  const like = startGame({ origin: 'picked', rules, secret }, platform);
  const isSame = (other: Played) =>
    other.rules.key === rules.key && String([other.secret, other.guesses]) === String([secret, guesses]);
  return (tolerate(report, () => store.games.history({ codesOf: [like] })) ?? []).filter(({ game }) =>
    isSame(playedIn(game)),
  );
}

export type Reviews = ReturnType<typeof createReviews>;

/** Has games reviewed, and stores the loss and habits of each of the player's own the first time. */
export function createReviews(equipment: Equipment) {
  const { store, coach } = equipment;
  /** Games that have ended here and have no loss yet. That much is known without reading the history. */
  const fresh = new WeakSet<Game>();
  /** The result and the review both ask about a game that has just ended. */
  const underWay = new WeakMap<Game, Promise<Review>>();

  /** An imported game, or one that a kill cut short, may never have been reviewed, and an older one has no habits. */
  const unreviewed = (played: Played) => findStored(equipment, played).filter(({ habits }) => !habits);

  async function review(played: Played, own?: Game): Promise<Review> {
    const result = await coach.review(played.rules, played.secret, played.guesses);
    const habits = [
      ...new Set(result.rows.flatMap(({ lesson }) => (lesson && lesson.habit !== 'other' ? lesson.habit : []))),
    ];
    const due: Pick<PastGame, 'game' | 'loss'>[] = own && fresh.delete(own) ? [{ game: own }] : unreviewed(played);
    for (const { game, loss = result.loss } of due) store.games.saveLoss(game, loss, habits);
    return result;
  }

  return {
    noteEnded: (game: Game) => void fresh.add(game),
    ofPlayed: (played: Played) => review(played),
    ofGame(this: void, game: Game): Promise<Review> {
      const result = underWay.get(game) ?? review(playedIn(game), game);
      underWay.set(game, result);
      result.catch(() => underWay.delete(game));
      return result;
    },
  };
}
