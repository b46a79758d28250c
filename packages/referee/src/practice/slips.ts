import { attempt, formatCode, isOn, kindOf, parseCode, type PastGame, type Rules } from '@codebreaker/engine/parts';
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
    .filter(isOwnWork)
    .filter(isOn(rules))
    .filter(({ loss = SLIP, habits = [] }) => loss >= SLIP || habits.length > 0)
    .slice(-RECENT_GAMES)
    .reverse();
}

/** The lesson of a row, counted from 1, if it has one. */
export function slipAt(rules: Rules, { rows }: Review, row: number): Slip | undefined {
  const { lesson } = rows[row - 1]!;
  return lesson && { row, habit: lesson.habit, better: formatCode(rules, lesson.try) };
}

/** The costliest first. A row after one that ruled out no code was played in the same position, which is taken once. */
export function slipsIn(rules: Rules, review: Review): Slip[] {
  const { rows } = review;
  const isRepeat = (at: number) => rows[at - 1]?.lesson && rows[at - 1]!.before === rows[at]!.before;
  return [...rows.keys()]
    .filter((at) => !isRepeat(at))
    .sort((a, b) => rows[b]!.loss - rows[a]!.loss)
    .flatMap((at) => slipAt(rules, review, at + 1) ?? []);
}

/** Whether a slip that was read from storage is one that this game could have. */
export function isPossible({ rules, guesses }: Played, { row, better }: Slip): boolean {
  return row <= guesses.length && attempt(() => parseCode(rules, better)) !== undefined;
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
