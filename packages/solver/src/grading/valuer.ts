import type { Code } from '@codebreaker/engine';
import type { Appraisal } from '../search/appraiser.ts';
import type { Grader } from './grade.ts';
import type { Stretch } from './stretches.ts';

/** Past so many rows, thorough lessons would add up to a wait: they offer the best guess, and skip idle rows. */
export const ORDINARY_ROWS = 25;

/** What a position and the guess that left it are worth. */
export interface Valuation extends Stretch {
  /** Without a limit on guesses. */
  readonly best: Appraisal;
  readonly played: Appraisal | undefined;
  /** Against the dodger, the shortest win from here. */
  readonly shortest?: readonly Code[];
  graderAt(left: number): Grader;
}

/** A way to value one game, which depends on who made the code. */
export interface Valuer {
  /** Does early what it can for a stretch that cannot be valued yet. That changes no value. */
  study(stretch: Stretch): void;
  /** One valuation for each stretch, in order. */
  value(stretches: readonly Stretch[]): Iterable<Valuation>;
}
