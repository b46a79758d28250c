import type { Clue, Rules } from '@codebreaker/engine';
import { requireCode } from '@codebreaker/engine/code';
import { createCodeFinder, type CodeFinder } from './code-finder.ts';
import { not, type Condition } from './condition.ts';
import { findEvidence, rowsWorthReading } from './evidence.ts';
import { conditionOfLimit, findLimits, type Limit } from './limit.ts';
import { countSteps, type Aim, type ProofStep } from './proof.ts';
import { prove } from './prover.ts';
import { distinctRows, rowsOf, type Row } from './row.ts';
import { leastBy } from './supposition.ts';
import { requireCount } from '../solver-error.ts';

/** A position, ready to be asked what is true. The prover then only has to find out why. */
export class Study {
  readonly rules: Rules;
  /** Every row, and each different row once. */
  readonly allRows: readonly Row[];
  readonly rows: readonly Row[];
  readonly findCode: CodeFinder;
  #limits: Limit[] | undefined;

  constructor(rules: Rules, clues: readonly Clue[]) {
    // Feedback that no code could give is allowed, since a proof can show what is wrong with it.
    for (const { guess, correct, misplaced } of clues) {
      requireCode(rules, guess);
      requireCount('correct', correct, 0);
      requireCount('misplaced', misplaced, 0);
    }
    this.rules = rules;
    this.allRows = rowsOf(clues);
    this.rows = distinctRows(this.allRows);
    this.findCode = createCodeFinder(rules);
  }

  get limits(): readonly Limit[] {
    return (this.#limits ??= findLimits(this.rules, this.findCode, this.rows));
  }

  /** Rows that prove every limit: all of them, unless the game is very long. */
  rowsToRead(): Row[] {
    const exceptions = this.limits.map((limit) => not(conditionOfLimit(limit)));
    return rowsWorthReading(this.findCode, this.rows, exceptions);
  }

  /** Whether every code that meets the conditions also meets `conclusion`, whatever the rows say. */
  implies(conditions: readonly Condition[], conclusion: Condition): boolean {
    return !this.findCode([], not(conclusion), ...conditions).code;
  }

  /**
   * The fewest rows that leave no code meeting the conditions, and the proof of the aim from them: of equally few rows,
   * those with the shortest. It has no steps if none was found within that much work.
   */
  proveFromFewestRows(aim: Aim, conditions: Condition[], work: number): { rows: Row[]; steps: readonly ProofStep[] } {
    const allowance = { left: work };
    const proofs = findEvidence(this.findCode, this.rows, ...conditions).map((rows) => {
      const { steps, isComplete } = prove({ rules: this.rules, rows, aim, allowance, polish: work / 10 });
      return { rows, steps: isComplete ? steps : [] };
    });
    return leastBy(proofs, ({ steps }) => countSteps(steps) || Infinity);
  }
}
