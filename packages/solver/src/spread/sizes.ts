import { countCodes } from '@codebreaker/engine/code';
import type { Position } from '../codes/position.ts';
import type { Strategy } from '../search/strategy.ts';
import type { Job } from '../search/walk.ts';

/** The codes of a board on which a strategy takes about a second. Those that are not listed rate every guess once. */
const CODES_IN_A_SECOND: Partial<Record<Strategy, number>> = { simple: Infinity, optimal: 2000, deep: 3000 };
const RATED_IN_A_SECOND = 25_000;

/** How long a job takes on one core: enough to tell a short one from a long one, and no more. */
export function roughSeconds({ rules, strategy, effort }: Job<Strategy>): number {
  return effort * (countCodes(rules) / (CODES_IN_A_SECOND[strategy] ?? RATED_IN_A_SECOND)) ** 2;
}

export const sizeOf = ({ codes }: Position): number => codes.length;

/** Whether a position has at least this share of the board's codes. One or two codes leave nothing to choose. */
export function isLarge(position: Position, share: number): boolean {
  return sizeOf(position) >= Math.max(3, countCodes(position.rules) * share);
}

/** A job that ends on its small pieces leaves no core idle for long. */
export const largestFirst = (positions: Position[]): Position[] => positions.sort((a, b) => sizeOf(b) - sizeOf(a));
