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

const playedIn = ({ rules, secret, clues }: Game): Played => ({
  rules,
  secret: secret!,
  guesses: clues.map(({ guess }) => guess),
});

export type Reviews = ReturnType<typeof createReviews>;

/** Has games reviewed, and stores the loss and habits of each of the player's own the first time. */
export function createReviews({ store: { games }, platform, coach, report }: Equipment) {
  /** Games that have ended here and have no loss yet. That much is known without reading the history. */
  const fresh = new WeakSet<Game>();
  /** The result and the review both ask about a game that has just ended. */
  const underWay = new WeakMap<Game, Promise<Review>>();

  /** An imported game, or one that a kill cut short, may never have been reviewed, and an older one has no habits. */
  function unreviewed({ rules, secret, guesses }: Played): PastGame[] {
    const like = startGame({ origin: 'picked', rules, secret }, platform);
    const isSame = (other: Played) =>
      other.rules.key === rules.key && String([other.secret, other.guesses]) === String([secret, guesses]);
    return (tolerate(report, () => games.history({ codesOf: [like] })) ?? []).filter(
      ({ game, habits }) => !habits && isSame(playedIn(game)),
    );
  }

  async function review(played: Played, own?: Game): Promise<Review> {
    const result = await coach.review(played.rules, played.secret, played.guesses);
    const habits = [
      ...new Set(result.rows.flatMap(({ lesson }) => (lesson && lesson.habit !== 'other' ? lesson.habit : []))),
    ];
    const due: Pick<PastGame, 'game' | 'loss'>[] = own && fresh.delete(own) ? [{ game: own }] : unreviewed(played);
    for (const { game, loss = result.loss } of due) games.saveLoss(game, loss, habits);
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
