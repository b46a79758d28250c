import type { Review } from '@codebreaker/solver';
import { shownFigures } from '@codebreaker/solver/words/review-sum';
import type { Services } from '../services.ts';
import type { Friend } from './friends.ts';
import type { Played, Reviews } from './reviews.ts';

/** One of two games against the same code. */
export interface Side {
  readonly who: 'you' | 'friend' | 'coach';
  readonly friend?: Friend;
  readonly review: Review;
  readonly status: 'won' | 'lost' | 'given-up';
  readonly hinted: boolean;
  /** Over the rows that are compared: the guesses that its choices cost, and those that luck saved it. */
  readonly cost: number;
  readonly luck: number;
}

export interface Comparison {
  readonly sides: readonly [Side, Side];
  /** Who chose better, and who was luckier. Nobody, if they were level. */
  readonly better?: Side;
  readonly luckier?: Side;
  /** Set if a game was given up before the other's end. Its player must not gain by the rows that they never played. */
  readonly rowsCompared?: number;
  readonly exact: boolean;
}

/** Estimates that are closer than this, in guesses, do not show who was ahead. */
const ESTIMATE_MARGIN = 0.05;

type Entrant = Pick<Side, 'who' | 'friend'> & { readonly played: Played };

export function createComparisons({ coach }: Services, reviews: Reviews) {
  /** The coach's own game against the same code, or against the dodger. */
  async function coachsGame({ rules, secret, isDodged }: Played): Promise<Played> {
    return { rules, isDodged, ...(await coach.playThrough(rules, secret, { dodging: isDodged })) };
  }

  /** The player's game beside a friend's, or else the coach's. The coach stands in for a player who has no rows. */
  async function compare(played: Played, friend?: Friend): Promise<Comparison> {
    const { rules, secret, guesses } = played;
    const you: Entrant = { who: 'you', played };
    const theCoach = async (): Promise<Entrant> => ({ who: 'coach', played: await coachsGame(played) });
    const entrants: Entrant[] = friend
      ? [
          guesses.length > 0 ? you : await theCoach(),
          { who: 'friend', friend, played: { rules, secret, guesses: friend.game.guesses } },
        ]
      : [you, await theCoach()];
    const reviewed = await Promise.all(entrants.map(({ played }) => reviews.of(played)));
    return weigh(entrants, reviewed);
  }

  return { coachsGame, compare };
}

function statusOf({ rules, secret, guesses }: Played): Side['status'] {
  return String(guesses.at(-1)) === String(secret) ? 'won' : guesses.length >= rules.limit ? 'lost' : 'given-up';
}

function weigh(entrants: readonly Entrant[], reviews: readonly Review[]): Comparison {
  const lengths = entrants.map(({ played }) => played.guesses.length);
  const stop = Math.min(...lengths.filter((_, side) => statusOf(entrants[side]!.played) === 'given-up'));
  const rowsCompared = stop < Math.max(...lengths) ? stop : undefined;
  const sides = entrants.map(({ who, friend, played }, side): Side => {
    const review = reviews[side]!;
    const hinted = friend?.game.hinted ?? review.rows.some((row) => row.hinted);
    return { who, friend, review, status: statusOf(played), hinted, ...figuresOf(review, stop) };
  }) as [Side, Side];

  const exact = reviews.every((review) => review.exact);
  const aheadBy = (lead: number) =>
    Math.abs(lead) > (exact ? 0 : ESTIMATE_MARGIN) ? sides[lead > 0 ? 0 : 1] : undefined;
  const [first, second] = sides;
  return {
    sides,
    better: aheadBy(second.cost - first.cost),
    luckier: aheadBy(first.luck - second.luck),
    rowsCompared,
    exact,
  };
}

/** Rounded as they are shown, so that the verdict never goes against the figures. */
function figuresOf(review: Review, rows: number): Pick<Side, 'cost' | 'luck'> {
  const sumOf = (figure: 'loss' | 'luck') =>
    Math.round(100 * review.rows.slice(0, rows).reduce((sum, row) => sum + row[figure], 0));
  const { cost, luck } =
    rows < review.rows.length ? { cost: sumOf('loss'), luck: sumOf('luck') } : shownFigures(review);
  return { cost: cost / 100, luck: luck / 100 };
}
