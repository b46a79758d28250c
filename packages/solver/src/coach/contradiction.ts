import { fits, type Clue, type Code, type Rules } from '@codebreaker/engine';
import { requireCode } from '@codebreaker/engine/code';
import { say, sentences, type Sentence } from '@codebreaker/messages';
import { objectTo } from '../deduction/objection.ts';
import { numbersOf } from '../deduction/row.ts';
import { tellObjection, tellSteps, type Step } from '../words/proof/steps.ts';
import { Study } from '../deduction/study.ts';

export interface Contradiction {
  /** Every row that the guess contradicts, counted from 1. */
  rows: number[];
  /** The proof, from the most obvious of them: one step, with claims that the guess breaks or with the guess as given. */
  steps: Step[];
  text: Sentence;
}

/** Why the guess cannot be the secret, or nothing if it can. */
export function findContradiction(rules: Rules, clues: readonly Clue[], guess: Code): Contradiction | undefined {
  requireCode(rules, guess);
  const rows = new Study(rules, clues).allRows.filter((row) => !fits(guess, row));
  const objection = objectTo(rules, rows, guess);
  if (!objection) return undefined;
  const steps = tellSteps(rules, objection.rows, [objection]);
  return { rows: numbersOf(rows), steps, text: sentences(say('coach.notTheCode'), tellObjection(rules, objection)) };
}
