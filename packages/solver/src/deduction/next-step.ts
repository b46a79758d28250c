import { holds, isCap, isStrong, type Claim } from './claim.ts';
import { easiestProof } from './easiest-proof.ts';
import { Knowledge } from './knowledge.ts';
import { claimsOf } from './limit.ts';
import { groundworkOf, rowsRead, type ProofStep } from './proof.ts';
import { prove } from './prover.ts';
import type { Row } from './row.ts';
import type { Study } from './study.ts';

export interface NextStep {
  readonly step: ProofStep;
  /** The steps that it builds on, which were passed over. */
  readonly skipped: readonly ProofStep[];
}

const WORK = 1_500_000;

/**
 * The step that most helps a player who knows the given claims, or nothing if no step would. While many codes fit,
 * another guess is a better use of their time than a long supposition. When few do, they need to know where colors go,
 * and not which are out.
 */
export function nextStep(study: Study, given: readonly Claim[], areFewLeft: boolean): NextStep | undefined {
  const { rules, board } = study;
  const known = new Knowledge(rules);
  for (const claim of given) known.learn(claim, []);
  const open = study.limits.flatMap((limit) => claimsOf(rules, limit)).filter((one) => !known.has(one) && !isCap(one));
  const task = { rules, rows: study.rowsToRead(), given, allowance: { left: WORK } };

  const isOfUse = (step: ProofStep) =>
    !isRespected(board, step) && !(areFewLeft && step.claims.every(({ kind }) => kind === 'atMost'));
  const searches = [
    { aim: open, upTo: 3 },
    areFewLeft ? ({ aim: open, upTo: 5 } as const) : ({ aim: open.filter(isStrong), upTo: 4 } as const),
  ] as const;
  for (const search of searches) {
    const { steps } = prove({ ...task, ...search });
    const step = steps.find(isOfUse);
    if (step) return { step, skipped: steps.filter((other) => groundworkOf(step).has(other)) };
  }
  return undefined;
}

/** Where the easiest proof from the given claims begins. */
export function firstStep(study: Study, given: readonly Claim[]): NextStep | undefined {
  const [step] = easiestProof(study, 5, given).steps;
  return step && { step, skipped: [] };
}

/** Whether the player has guessed since the rows that it needs, and has kept to it every time. */
function isRespected(board: readonly Row[], step: ProofStep): boolean {
  const last = Math.max(0, ...rowsRead([step, ...groundworkOf(step)]).map(({ number }) => number));
  const later = last === 0 ? [] : board.slice(last);
  return later.length > 0 && later.every(({ guess }) => step.claims.every((claim) => holds(claim, guess)));
}
