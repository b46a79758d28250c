import { formatCode, parseCode, type Rules } from '@codebreaker/engine';
import { isDodged, kindOf } from '@codebreaker/engine/game-kind';
import { attempt } from '@codebreaker/engine/input-error';
import { groupByBoard, isOn, type PastGame } from '@codebreaker/engine/results/stats';
import type { Review } from '@codebreaker/solver/coach';
import { lessonToTake } from '@codebreaker/solver/grading/review-row';
import type { SavedPosition, Slip } from '@codebreaker/storage';
import type { Played } from '../games/reviews.ts';

/** Older mistakes say little about how someone plays now, and each game looked at takes a review. */
const RECENT_GAMES = 20;

/** The least cost of a Slip. */
const SLIP = 0.1;

/** A replay's guesses were made knowing the code, so they are nobody's mistakes, and the dodger's code would not stay put. */
export const isOwnWork = ({ game }: PastGame) => kindOf(game).statistics && !isDodged(game);

/** A row with no habit behind it has no idea in it to practice. */
export const hasHabit = ({ habit }: { readonly habit: string }) => habit !== 'other';

/** Earlier releases also stored rows that had no habit, or that won the game. */
export const isMistake = (position: SavedPosition) => hasHabit(position) && position.played !== position.secret;

/** The board that most of the player's latest games were on. */
export function usualBoard(history: readonly PastGame[]): Rules | undefined {
  const [games] = groupByBoard(history.filter(isOwnWork).slice(-RECENT_GAMES).reverse()).values();
  return games?.[0]!.game.rules;
}

/** The latest games that may have a slip, as far as can be told without reviewing them, newest first. */
export function recentSuspects(history: readonly PastGame[], rules?: Rules): PastGame[] {
  return history
    .filter(isOwnWork)
    .filter(isOn(rules))
    .filter(({ loss = SLIP, habits }) => (habits ? habits.length > 0 : loss >= SLIP))
    .slice(-RECENT_GAMES)
    .reverse();
}

/** The lesson of a row, counted from 1, if it has one. */
export function slipAt(rules: Rules, { rows }: Review, row: number): Slip | undefined {
  const { loss, before } = rows[row - 1]!;
  const lesson = lessonToTake(rows[row - 1]!);
  // A plain blunder among a few codes can be understood and mended. A small slip among thousands hardly can.
  const gain = Number((Math.min(loss, 1) / (1 + Math.log2(before))).toFixed(3));
  return lesson && { row, habit: lesson.habit, better: formatCode(rules, lesson.try), gain };
}

/** An earlier release did not note it, and then the row has to tell: each leaves fewer codes. */
export const gainOf = ({ gain, row }: Slip): number => gain ?? row / 20;

/** The costliest first. A row after one that ruled out no code was played in the same position, which is taken once. */
export function slipsIn(rules: Rules, review: Review): Slip[] {
  const { rows } = review;
  const isRepeat = (at: number) => rows[at - 1]?.lesson && rows[at - 1]!.before === rows[at]!.before;
  return [...rows.keys()]
    .filter((at) => !isRepeat(at))
    .sort((a, b) => rows[b]!.loss - rows[a]!.loss)
    .flatMap((at) => slipAt(rules, review, at + 1) ?? [])
    .filter(hasHabit);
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
