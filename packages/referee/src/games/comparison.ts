import { sum } from '@codebreaker/engine/lists';
import type { Review } from '@codebreaker/solver/coach';
import { shownFigures } from '@codebreaker/solver/words/review-sum';
import type { Services } from '../services.ts';
import { sharedGameOf, type Finished, type Friend } from './friends.ts';
import type { Played, Reviews } from './reviews.ts';

/** The guesses that a player's choices cost, and those that luck saved them. */
export interface Figures {
  readonly cost: number;
  readonly luck: number;
}

/** Which of two players chose better, and which was luckier. Neither, if they were about level. */
export interface Leaders {
  readonly better?: 0 | 1;
  readonly luckier?: 0 | 1;
}

interface Entrant {
  /** An `answered` game came in a link back, which anyone may have opened, so it is not called the player's. */
  readonly who: 'you' | 'friend' | 'answered' | 'coach';
  readonly friend?: Friend;
  readonly played: Played;
  readonly hinted?: boolean;
  readonly isReplay?: boolean;
}

/** One of two games against the same code. Its figures are over the rows that are compared. */
export interface Side extends Entrant, Figures {
  readonly review: Review;
}

export interface Comparison extends Leaders {
  readonly sides: readonly [Side, Side];
  /** Set if a game was given up before the other's end. Its player must not gain by the rows that they never played. */
  readonly rowsCompared?: number;
  readonly exact: boolean;
}

/** A lead of less than this, in hundredths of a guess, is not worth a verdict: it is the cost of a row that is still Good. */
const CLEAR_LEAD = 10;

/** The one rule for who played better, side by side and in a match. */
export function leadersOf(first: Figures, second: Figures): Leaders {
  const leader = (lead: number) => (Math.round(100 * Math.abs(lead)) < CLEAR_LEAD ? undefined : lead > 0 ? 0 : 1);
  return { better: leader(second.cost - first.cost), luckier: leader(first.luck - second.luck) };
}

export function createComparisons({ coach }: Services, reviews: Reviews) {
  /** The coach's own game against the same code, or against the dodger. */
  async function coachsGame({ rules, secret, isDodged }: Played): Promise<Played> {
    return { rules, isDodged, ...(await coach.playThrough(rules, secret, { dodging: isDodged })) };
  }

  /** The game beside a friend's, or else the coach's. The coach stands in for a player who has no rows. */
  async function compare(finished: Finished, friend?: Friend): Promise<Comparison> {
    const { played } = finished;
    const { rules, secret } = played;
    const theCoach = async (): Promise<Entrant> => ({ who: 'coach', played: await coachsGame(played) });
    const entrants: Entrant[] = friend
      ? [
          played.guesses.length > 0 ? firstEntrant(finished) : await theCoach(),
          { ...friend.game, who: 'friend', friend, played: { rules, secret, guesses: friend.game.guesses } },
        ]
      : [firstEntrant(finished), await theCoach()];
    return weigh(entrants, await Promise.all(entrants.map(({ played }) => reviews.of(played))));
  }

  return { coachsGame, compare };
}

/** A game is described by what its link carries, so that both friends read the same footnotes. */
function firstEntrant({ played, game, friends }: Finished): Entrant {
  if (game) return { ...sharedGameOf(game), who: 'you', played };
  const answered = friends[0]?.answered;
  return answered
    ? { ...answered, who: 'answered', played }
    : { who: 'you', played, hinted: !!played.hintedRows?.length };
}

export function statusOf({ rules, secret, guesses }: Played): 'won' | 'lost' | 'given-up' {
  return String(guesses.at(-1)) === String(secret) ? 'won' : guesses.length >= rules.limit ? 'lost' : 'given-up';
}

function weigh(entrants: readonly Entrant[], reviews: readonly Review[]): Comparison {
  const lengths = entrants.map(({ played }) => played.guesses.length);
  const stop = Math.min(...lengths.filter((_, side) => statusOf(entrants[side]!.played) === 'given-up'));
  const rowsCompared = stop < Math.max(...lengths) ? stop : undefined;
  const sideAt = (at: number): Side => ({ ...entrants[at]!, review: reviews[at]!, ...figuresOf(reviews[at]!, stop) });
  const sides = [sideAt(0), sideAt(1)] as const;
  return { sides, ...leadersOf(...sides), rowsCompared, exact: reviews.every(({ exact }) => exact) };
}

/** Rounded as they are shown, so that the verdict never goes against the figures. */
function figuresOf(review: Review, rows: number): Figures {
  const sumOf = (figure: 'loss' | 'luck') =>
    Math.round(100 * sum(review.rows.slice(0, rows).map((row) => row[figure])));
  const { cost, luck } =
    rows < review.rows.length ? { cost: sumOf('loss'), luck: sumOf('luck') } : shownFigures(review);
  return { cost: cost / 100, luck: luck / 100 };
}
