import type { Code, Rules } from '@codebreaker/engine';
import { requireCode } from '@codebreaker/engine/code';
import { say } from '@codebreaker/messages';
import type { Level } from '../deduction/techniques/table.ts';
import { SolverError } from '../solver-error.ts';
import { findPuzzle, levelFor } from './generate.ts';
import type { Puzzle } from './grade.ts';
import { hardestLevel, requireRoom } from './room.ts';

export interface AnswerOrder {
  readonly answer: Code;
  readonly level: Level;
  readonly seed: number;
}

/**
 * What is tried at each level, in turn. "Two digits are right" can be taken only one way if the row has no digit twice, so
 * such rows come first, and nine searches in ten end there. Some answers need repeats, and some, such as 777, more time.
 */
const SEARCHES = [
  { rowsRepeat: false, work: 2_000_000 },
  { rowsRepeat: true, work: 7_000_000 },
  { rowsRepeat: false, work: 5_000_000 },
];

/** A puzzle with this answer, of the level or else of the nearest that is found. Of two as near, it is the easier. */
export function puzzleForAnswer(rules: Rules, { answer, seed, ...order }: AnswerOrder): Puzzle {
  const asked = levelFor(order.level);
  requireRoom(rules);
  requireCode(rules, answer);
  const levels = Array.from({ length: hardestLevel(rules) }, (_, below) => (below + 1) as Level);
  const hasChoice = rules.repeats && rules.colors.length >= rules.pegs + 2;
  const searches = SEARCHES.filter(({ rowsRepeat }) => hasChoice || rowsRepeat);
  for (const level of levels.sort((one, other) => Math.abs(one - asked) - Math.abs(other - asked))) {
    for (const search of searches) {
      const puzzle = findPuzzle(rules, { answer, level, seed, ...search });
      if (puzzle) return puzzle;
    }
  }
  throw new SolverError(say('puzzle.noneForAnswer'));
}
