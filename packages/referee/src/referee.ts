import {
  dailyStreak,
  isUntouched,
  kindOf,
  localDate,
  type Game,
  type HighScore,
  type Random,
  type Rules,
  type Streak,
} from '@codebreaker/engine/parts';
import { tolerate } from '@codebreaker/storage';
import type { Equipment } from './equipment.ts';
import { bookmarkOf, createOpening, isOnLine, requestFor, type Bookmark, type Wish } from './opening.ts';
import { createRecords } from './records.ts';
import { createReviews } from './reviews.ts';
import { Session } from './session.ts';

export type Referee = ReturnType<typeof createReferee>;

/** Decides what happens next and what counts. An app shows what it returns, and asks the player. */
export function createReferee(equipment: Equipment, GameSession = Session) {
  const { store, platform, report } = equipment;
  const [opening, records, reviews] = [createOpening(equipment), createRecords(equipment), createReviews(equipment)];
  const officials = { ...equipment, opening, records, reviews };
  const sit = (game: Game, wish?: Wish) => new GameSession(officials, game, wish === 'today');
  const start = (wish: Wish, random?: Random) => sit(opening.start(wish, random), wish);

  /** A daily or a challenge can be asked for again, so it waits. A new game takes the place of any other. */
  const isReplacedByNext = (game: Game) => kindOf(game).link === 'board';

  /** Leaves a game for good. Returns it, given up, unless it had not begun or has moved on in another window. */
  async function abandon(game: Game): Promise<Game | undefined> {
    const session = sit(game);
    if (session.game.status !== 'playing' || session.game.clues.length > game.clues.length) return undefined;
    if (isUntouched(session.game)) return void opening.discard(game);
    await session.giveUp();
    if (game.clues.length === 0) return undefined;
    // Nobody waits for this review, but the history keeps its loss.
    reviews.ofGame(session.game).catch(() => {});
    return session.game;
  }

  return {
    /** For the referees of puzzles, practice and matches, which load on demand. */
    equipment,

    /** A new game. One against a code that has been begun or seen before is a replay. */
    start,
    resume: (game: Game) => sit(game),

    /** The game that the player has for this wish, or else a new one. A tab that is reloaded gets its own back. */
    open(wish: Wish, bookmark: Bookmark = {}): Session {
      const marked = opening.marked(bookmark);
      const isSpent = wish === 'today' && marked?.status !== 'playing' && marked?.daily !== localDate(platform.now());
      const game = (isSpent ? undefined : marked) ?? opening.existing(wish);
      return game ? sit(game, wish) : start(wish);
    },

    replay: (game: Game) => start(requestFor(game)),

    /** Whether giving up would lose the player anything: guesses, or the one try at a day's code. */
    hasStake: (game: Game) => game.clues.length > 0 || Boolean(game.daily),

    /** Whether moving on to a new game would give this one up, with guesses in it. */
    wouldForfeit: (game: Game) => game.status === 'playing' && game.clues.length > 0 && isReplacedByNext(game),

    /** A random game to follow this one: on its board or, after a daily or a challenge, on the usual one. */
    async next(game: Game, usual: Rules): Promise<{ session: Session; forfeited?: Game }> {
      const forfeited = isReplacedByNext(game) ? await abandon(game) : undefined;
      return { session: start({ origin: 'random', rules: isReplacedByNext(game) ? game.rules : usual }), forfeited };
    },

    abandon,
    requestOf: opening.requestOf,
    resumable: opening.resumable,
    offer: opening.offer,
    /** Games in progress, the latest begun first, apart from the line that `current` is on. */
    waiting(current?: Game): Game[] {
      const bookmark = current && bookmarkOf(current);
      return opening.begun().filter((game) => !bookmark || !isOnLine(game, bookmark));
    },

    review: reviews.ofGame,
    reviewPlayed: reviews.ofPlayed,

    record: (rules: Rules): HighScore | undefined => tolerate(report, () => store.highScores.read(rules)),
    latestClaim: records.latestClaim,
    nameRecord: records.name,

    dailyStreak(): Streak {
      const dailies = tolerate(report, () => store.games.endings({ daily: true })) ?? [];
      return dailyStreak(dailies, localDate(platform.now()));
    },
  };
}
