import type { Clue, Code, Rules } from '@codebreaker/engine';
import { say } from '@codebreaker/messages';
import { easiestProof, type EasiestProof } from '../deduction/easiest-proof.ts';
import { levelOf, techniquesOf } from '../deduction/proof.ts';
import { Study } from '../deduction/study.ts';
import type { Level, Technique } from '../deduction/techniques/table.ts';
import { noCodeFits, SolverError } from '../solver-error.ts';
import { TAUGHT } from './path.ts';
import { requireRoom } from './room.ts';
import { surveyCandidates } from '../codes/candidates.ts';

/** Rows that exactly one code fits. */
export interface Puzzle {
  readonly clues: Clue[];
  readonly answer: Code;
  /** That of its easiest proof, which is the one that `explain` gives. */
  readonly level: Level;
  /** Those that the proof uses, in the order in which they are taught. */
  readonly techniques: Technique[];
}

export function gradePuzzle(rules: Rules, clues: readonly Clue[]): Puzzle {
  requireRoom(rules);
  const { remaining, codes } = surveyCandidates(rules, clues);
  if (remaining === 0) throw noCodeFits();
  if (remaining > 1) {
    throw new SolverError(say('puzzle.manyAnswers', { remaining }));
  }
  const giveaway = clues.findIndex(({ correct }) => correct === rules.pegs);
  if (giveaway !== -1) throw new SolverError(say('puzzle.giveaway', { row: giveaway + 1 }));
  return puzzleOf(clues, codes[0]!, easiestProof(new Study(rules, clues)));
}

export function puzzleOf(clues: readonly Clue[], answer: Code, { steps, unproved }: EasiestProof): Puzzle {
  const used = techniquesOf(steps);
  return {
    clues: clues.map(({ guess, correct, misplaced }) => ({ guess, correct, misplaced })),
    answer,
    level: unproved.length > 0 ? 5 : levelOf(steps),
    techniques: TAUGHT.filter((technique) => used.includes(technique)),
  };
}
