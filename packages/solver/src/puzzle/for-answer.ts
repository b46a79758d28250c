import type { Code, Rules } from '@codebreaker/engine';
import { requireCode } from '@codebreaker/engine/code';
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

/** For each level. Most searches take a tenth of it, and one that fails must leave time for the next level. */
const WORK = 7_000_000;
/** The part of it that goes to rows without repeats. */
const PLAIN_SHARE = 0.7;

/** A puzzle with this answer, of the level or else of the nearest that is found. Of two as near, it is the easier. */
export function puzzleForAnswer(rules: Rules, { answer, seed, ...order }: AnswerOrder): Puzzle {
  const asked = levelFor(order.level);
  requireRoom(rules);
  requireCode(rules, answer);
  const levels = Array.from({ length: hardestLevel(rules) }, (_, below) => (below + 1) as Level);
  // "Two digits are right" can be taken only one way if the row has no digit twice. Such rows need colors to spare.
  const plainWork = rules.repeats && rules.colors.length >= rules.pegs + 2 ? WORK * PLAIN_SHARE : 0;
  for (const level of levels.sort((one, other) => Math.abs(one - asked) - Math.abs(other - asked))) {
    const puzzle =
      findPuzzle(rules, { answer, level, seed, rowsRepeat: false, work: plainWork }) ??
      findPuzzle(rules, { answer, level, seed, work: WORK - plainWork });
    if (puzzle) return puzzle;
  }
  throw new SolverError('No puzzle with that answer was found on this board. Try a larger one.');
}
