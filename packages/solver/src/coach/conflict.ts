import type { Clue, Rules } from '@codebreaker/engine';
import { say, type Sentence } from '@codebreaker/messages';
import { fixesOf, type Fix } from '../deduction/fixes.ts';
import { numbersOf } from '../deduction/row.ts';
import { Study } from '../deduction/study.ts';
import { tellSteps, type Step } from '../words/proof/steps.ts';
import { withProof } from '../words/proof/verdicts.ts';
import { listRows } from '../words/lists.ts';

export interface Conflict {
  /** Rows that cannot all be true, counted from 1. None can be dropped. */
  conflict: number[];
  /** Every change to the feedback of one row after which some code fits. */
  fixes: Fix[];
  /** A sentence that names the rows. */
  verdict: Sentence;
  /** They end in something impossible. There are none if the search for a proof gave up. */
  steps: Step[];
  /** The verdict and the steps as one paragraph. */
  text: Sentence;
}

const WORK = 3_000_000;

/** What is wrong with the clues, or nothing if some code fits them all. */
export function findConflict(rules: Rules, clues: readonly Clue[]): Conflict | undefined {
  const study = new Study(rules, clues);
  if (study.findCode(study.rows).code) return undefined;

  const proof = study.proveFromFewestRows('impossible', [], WORK);
  const verdict = say('proof.conflict', { rows: listRows(proof.rows) });
  const steps = tellSteps(rules, proof.rows, proof.steps);
  return {
    conflict: numbersOf(proof.rows),
    // A change to any other row would leave this conflict standing.
    fixes: proof.rows.flatMap((row) => fixesOf(rules, study.findCode, study.allRows, row)),
    verdict,
    steps,
    text: withProof(verdict, steps),
  };
}
