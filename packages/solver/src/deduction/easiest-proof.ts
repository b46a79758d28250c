import { isCap, type Claim } from './claim.ts';
import { conditionOf } from './condition.ts';
import { claimsOf, type Limit } from './limit.ts';
import { prove, type Proof } from './prover.ts';
import type { Study } from './study.ts';
import type { Level } from './techniques/table.ts';

const WORK = 4_000_000;
/** The part of it that may go on shortening a proof. */
const POLISH = 250_000;

export interface EasiestProof extends Pick<Proof, 'steps' | 'shortest'> {
  /** What the rows prove and the steps do not, because the level or the budget did not stretch to it. */
  readonly unproved: readonly Limit[];
}

/** A short proof of all that the rows prove, at the lowest level that has one, for a reader who knows what is given. */
export function easiestProof(study: Study, upTo: Level = 5, given: readonly Claim[] = []): EasiestProof {
  const { rules } = study;
  const placed = study.limits.filter((limit) => limit.kind === 'slot' && limit.colors.length === 1);
  // Once every slot is known, so is every count.
  const limits = placed.length === rules.pegs ? placed : study.limits;
  const { steps, shortest, unreached } = prove({
    rules,
    rows: study.rowsToRead(),
    aim: withoutIdleCaps(study, limits),
    given,
    upTo,
    lowestLevel: true,
    allowance: { left: WORK },
    polish: POLISH,
  });
  const unproved = limits.filter((limit) => claimsOf(rules, limit).some((claim) => unreached.includes(claim)));
  return { steps, shortest, unproved };
}

/** The claims of the limits, less such as "at most three reds" where slot 1 is known not to be red. */
function withoutIdleCaps(study: Study, limits: readonly Limit[]): Claim[] {
  const claims = limits.flatMap((limit) => claimsOf(study.rules, limit));
  const others = claims.filter((claim) => !isCap(claim)).map(conditionOf);
  return claims.filter((claim) => !isCap(claim) || !study.implies(others, conditionOf(claim)));
}
