import type { Clue, Rules } from '@codebreaker/engine';
import { say, type Sentence } from '@codebreaker/messages';
import { not, type Condition } from '../deduction/condition.ts';
import { claimsOf, conditionOfLimit, shareWithin, statementOf } from '../deduction/limit.ts';
import type { Limit, Statement } from '../deduction/limit.ts';
import { countSteps } from '../deduction/proof.ts';
import { numbersOf } from '../deduction/row.ts';
import { Study } from '../deduction/study.ts';
import { stateLimit } from '../words/proof/claims.ts';
import { tellSteps, type Step } from '../words/proof/steps.ts';
import { withProof } from '../words/proof/verdicts.ts';

/**
 * Something true of every code that fits: how often a color occurs, or which colors a slot can hold. Colors are
 * letters, slots and rows count from 1, and none of the rows can be dropped from the proof.
 */
export type Fact = Statement & {
  rows: number[];
  /** The fact with its proof, as one paragraph. */
  text: Sentence;
  /** The fact alone, as a sentence. */
  verdict: Sentence;
  /** There are none if the search for a proof gave up. */
  steps: Step[];
  /** It follows from the facts before it. */
  implied: boolean;
};

/** For the proofs of all the facts of a position. */
const WORK = 3_000_000;

/**
 * Every fact that says more than the rules alone, each as tight as the clues allow; none if no code fits. The fact that
 * tells most comes first, and mere caps such as "at most two reds" come last.
 */
export function findFacts(rules: Rules, clues: readonly Clue[]): Fact[] {
  const study = new Study(rules, clues);
  const limits = study.limits.toSorted(
    (one, other) =>
      Number(isMereCap(one)) - Number(isMereCap(other)) || shareWithin(rules, one) - shareWithin(rules, other),
  );
  const before: Condition[] = [];
  return limits.map((limit) => {
    const condition = conditionOfLimit(limit);
    const claims = claimsOf(rules, limit);
    const proof = study.proveFromFewestRows(claims, [not(condition)], WORK / limits.length);
    const verdict = say('proof.fact', { claims: stateLimit(rules, limit) });
    const steps = tellSteps(rules, proof.rows, proof.steps);
    const isSaidByItsStep =
      countSteps(proof.steps) === 1 && claims.every((claim) => proof.steps[0]!.claims.includes(claim));
    const fact: Fact = {
      ...statementOf(rules, limit),
      rows: numbersOf(proof.rows),
      text: isSaidByItsStep ? steps[0]!.text : withProof(verdict, steps),
      verdict,
      steps,
      implied: study.implies(before, condition),
    };
    before.push(condition);
    return fact;
  });
}

/** However easy to prove, a limit that neither finds a color nor rules it out tells a player little. */
export function isMereCap(limit: Limit | Statement): boolean {
  return limit.kind === 'count' && limit.min === 0 && limit.max > 0;
}
