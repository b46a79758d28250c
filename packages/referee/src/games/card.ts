import type { Game } from '@codebreaker/engine';
import { isDodged } from '@codebreaker/engine/game-kind';
import { statsOf } from '@codebreaker/engine/results/stats';
import type { Review, ReviewRow } from '@codebreaker/solver/coach';
import type { Habit } from '@codebreaker/solver/grading/habits';
import { canTryAgain } from '../exercise/retry.ts';
import type { Services } from '../services.ts';
import type { Train } from '../train/train.ts';
import { owesAnswer, type Finished, type Friend } from './friends.ts';
import { playedGames } from './opening.ts';
import type { Played } from './reviews.ts';

// What the one card after a game says, and which of its buttons is the main one.

/** The one thing to say of a game: a habit to mend, something done well, or encouragement. Rows count from 1. */
export type Remark =
  | { readonly kind: Habit | 'other' | 'worked-out'; readonly row: number }
  | {
      readonly kind: 'good-question' | 'good-guess';
      readonly row: number;
      readonly before: number;
      readonly after: number;
    }
  | {
      readonly kind: 'shortest-win' | 'every-clue' | 'lucky' | 'try-alone' | 'try-a-hint' | 'keep-going';
      readonly row?: undefined;
    };

export interface Card {
  readonly remark: Remark;
  /** The row whose habit the remark is about, and the same if it can be tried again. */
  readonly mends?: number;
  readonly retry?: number;
  /** A sign for each row, unless they would only discourage. */
  readonly signs?: readonly RowSign[];
}

export type RowSign = ReviewRow['verdict'] | 'Cracked';

export type CardAction = 'new-game' | 'share' | 'send-back';

/** The player's number before a game, if they had one, and after it. */
export interface NumberMove {
  readonly before?: number;
  readonly after: number;
}

/** A player is a newcomer until they have won so many games. */
const NEWCOMER_WINS = 3;

const isWin = ({ correct, guess }: ReviewRow) => correct === guess.length;

export const signsOf = ({ rows }: Review): RowSign[] => rows.map((row) => (isWin(row) ? 'Cracked' : row.verdict));

/** The main one comes first. It waits for no review, so that no button moves under a finger. */
export function actionsAfter(game: Game, friend?: Friend): CardAction[] {
  const back = friend && owesAnswer(game, friend) ? (['send-back'] as const) : [];
  return game.daily && game.status === 'won' ? ['share', ...back, 'new-game'] : [...back, 'new-game', 'share'];
}

/** The card of any game that is looked at for its review. */
export function cardOf(played: Played, review: Review): Card {
  const { lead, takeaway: row } = review;
  const signs = signsOf(review);
  if (!lead || !row) return { remark: praiseOf(review), signs };
  return {
    remark: { kind: lead.habit, row },
    mends: row,
    retry: canTryAgain(played, review, row) ? row : undefined,
    signs,
  };
}

/** The hardest thing that the player did. A row that followed a hint may be the coach's work, so it earns no praise. */
function praiseOf({ rows, certainAfter, dodged, exact }: Review): Remark {
  const own = rows.filter(({ hinted }) => !hinted);
  const isUnaided = own.length === rows.length;
  const hasOwnWin = own.some(isWin);
  const cutBy = (row: ReviewRow) => ({ row: rows.indexOf(row) + 1, before: row.before, after: row.after });
  // Any sound opening will do, so that row alone shows nothing of how someone plays without help.
  if (!isUnaided && own.every((row) => row === rows[0])) return { kind: 'try-alone' };
  if (dodged && exact && isUnaided && hasOwnWin && rows.every(({ loss }) => loss === 0))
    return { kind: 'shortest-win' };
  // Against the dodger a poor question is often as good as any other.
  const question = own.findLast((row) => !dodged && row.contradicts.length > 0 && row.verdict === 'Best');
  if (question) return { kind: 'good-question', ...cutBy(question) };
  if (hasOwnWin && certainAfter === rows.length - 1) return { kind: 'worked-out', row: certainAfter };
  if (isUnaided && rows.length > 2 && rows.every((row) => row.contradicts.length === 0)) return { kind: 'every-clue' };
  const [sharpest] = own.filter((row) => !isWin(row) && !row.lesson).sort((a, b) => a.loss - b.loss);
  if (sharpest) return { kind: 'good-guess', ...cutBy(sharpest) };
  return { kind: hasOwnWin && rows.at(-1)!.before > 1 ? 'lucky' : 'keep-going' };
}

export function createCards(services: Services, train: () => Promise<Train>) {
  return {
    /** The card of a game that the player has just ended. There is no review without a row, or without the coach. */
    after({ played, game }: Finished, review?: Review): Card | undefined {
      const isStruggling = game && game.status !== 'won' && statsOf(playedGames(services)).won < NEWCOMER_WINS;
      if (!isStruggling) return review && cardOf(played, review);
      return { remark: { kind: game.hinted || game.clues.length === 0 ? 'keep-going' : 'try-a-hint' } };
    },

    /** Set if this is the latest game, and it changed the player's number as that is shown. Await its review first. */
    async numberMovedBy(game: Game): Promise<NumberMove | undefined> {
      const games = playedGames(services);
      if (isDodged(game) || games.at(-1)?.game.id !== game.id) return undefined;
      const trainer = await train();
      const after = (await trainer.skill(game.rules, games))?.guesses;
      const before = (await trainer.skill(game.rules, playedGames(services).slice(0, games.length - 1)))?.guesses;
      return after !== undefined && after.toFixed(1) !== before?.toFixed(1) ? { before, after } : undefined;
    },
  };
}
