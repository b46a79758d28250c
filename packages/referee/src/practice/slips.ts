import { formatCode, InputError, kindOf, parseCode, type PastGame, type Rules } from '@codebreaker/engine';
import type { Review } from '@codebreaker/solver';
import type { SavedPosition, Slip } from '@codebreaker/storage/parts';
import type { Played } from '../reviews.ts';

/** Older mistakes say little about how someone plays now, and each game looked at takes a review. */
const RECENT_GAMES = 20;

/** The least cost of a Slip. */
const SLIP = 0.1;

/** A replay's guesses were made knowing the code, so they are nobody's mistakes. */
export const isOwnWork = ({ game }: PastGame) => kindOf(game).statistics;

/** The latest games that may have a slip, as far as can be told without reviewing them, newest first. */
export function recentSuspects(history: readonly PastGame[], rules?: Rules): PastGame[] {
  return history
    .filter((past) => isOwnWork(past) && (!rules || past.game.rules.key === rules.key))
    .filter(({ loss = SLIP, habits = [] }) => loss >= SLIP || habits.length > 0)
    .slice(-RECENT_GAMES)
    .reverse();
}

/** The rows that have a lesson, the costliest first. */
export function slipsIn(rules: Rules, { rows }: Review): Slip[] {
  return rows
    .map(({ lesson, loss }, index) => ({ lesson, loss, row: index + 1 }))
    .sort((a, b) => b.loss - a.loss)
    .flatMap(({ lesson, row }) => (lesson ? { row, habit: lesson.habit, better: formatCode(rules, lesson.try) } : []));
}

/** Whether a slip that was read from storage is one that this game could have. */
export function isPossible({ rules, guesses }: Played, { row, better }: Slip): boolean {
  try {
    return row <= guesses.length && Boolean(parseCode(rules, better));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export function positionAt(
  { rules, secret, guesses }: Played,
  { row, habit, better }: Slip,
  since: string,
): SavedPosition {
  const texts = guesses.slice(0, row).map((guess) => formatCode(rules, guess));
  const played = texts.pop()!;
  return { board: rules.key, secret: formatCode(rules, secret), rows: texts, played, habit, better, since, tries: [] };
}
