import type { Clue, Rules } from '@codebreaker/engine';
import type { Sentence } from '@codebreaker/messages';
import { easiestProof } from '../deduction/easiest-proof.ts';
import { statementOf, type Statement } from '../deduction/limit.ts';
import { levelOf } from '../deduction/proof.ts';
import { Study } from '../deduction/study.ts';
import type { Level } from '../deduction/techniques/table.ts';
import { noCodeFits, requireCount } from '../solver-error.ts';
import { tellSteps, type Step } from '../words/proof/steps.ts';
import { stateOutcome } from '../words/proof/verdicts.ts';
import { surveyCandidates, type Survey } from '../codes/candidates.ts';

export interface ExplainOptions {
  /** The hardest level that the proof may use, from 1 to 5. */
  readonly level?: Level;
}

export interface Explanation extends Survey {
  readonly level: Level;
  readonly steps: Step[];
  /** What the rows prove and the steps do not, because the level or the budget did not stretch to it. */
  readonly unproved: Statement[];
  /** What to say after the last step. */
  readonly outcome: Sentence;
}

/** A short proof of all that the clues prove, at the lowest level that has one. */
export function explain(rules: Rules, clues: readonly Clue[], options: ExplainOptions = {}): Explanation {
  const upTo = Math.min(requireCount('level', options.level ?? 5, 1), 5) as Level;
  const survey = surveyCandidates(rules, clues);
  if (survey.remaining === 0) throw noCodeFits();

  const study = new Study(rules, clues);
  const { steps, unproved } = easiestProof(study, upTo);
  return {
    ...survey,
    level: levelOf(steps),
    steps: tellSteps(rules, study.allRows, steps),
    unproved: unproved.map((limit) => statementOf(rules, limit)),
    outcome: stateOutcome(rules, survey, unproved),
  };
}
