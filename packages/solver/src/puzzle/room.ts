import type { Rules } from '@codebreaker/engine';
import { countCodes } from '@codebreaker/engine/code';
import { say } from '@codebreaker/messages';
import type { Level } from '../deduction/techniques/table.ts';
import { SolverError } from '../solver-error.ts';

// What a board has room for.

export const MAX_PUZZLE_CODES = 100_000;

/** The steps for each peg at which one level's proofs should end and the next one's begin. */
const STEPS_PER_PEG = [0.75, 1.25, 1.75, 2.5, 3.25, 6];

export function requireRoom(rules: Rules, level: Level = 1): void {
  const codes = countCodes(rules);
  const hardest = hardestLevel(rules);
  if (codes > MAX_PUZZLE_CODES) {
    throw new SolverError(say('puzzle.tooLarge', { codes, most: MAX_PUZZLE_CODES }));
  }
  if (level > hardest) {
    throw new SolverError(say('puzzle.tooSmall', { level, hardest }));
  }
}

/** The hardest level that a board has along with all below it. On the smallest, easier techniques always suffice. */
export function hardestLevel({ pegs, colors: { length: colors }, repeats }: Rules): Level {
  if (pegs === 2) return colors === 2 ? 1 : colors > 3 ? 4 : repeats ? 3 : 2;
  if (pegs === 4 && (colors === 2 || (colors === 4 && !repeats))) return 4;
  if (pegs > 3) return 5;
  if (repeats) return colors === 2 ? 2 : 5;
  return colors === 3 ? 1 : colors === 4 ? 4 : 5;
}

/** How long a proof of the level should be, nested steps included. */
export function lengthsAt({ pegs }: Rules, level: Level): { shortest: number; longest: number } {
  const stepsAt = (at: number) => Math.floor(STEPS_PER_PEG[at]! * pegs);
  return { shortest: stepsAt(level - 1) + 1, longest: stepsAt(level) };
}
