import { holds, isOut, type Claim } from './claim.ts';
import { Knowledge } from './knowledge.ts';
import { claimsOf } from './limit.ts';
import type { RuleStep } from './proof.ts';
import { prove } from './prover.ts';
import { differingSlots, pegsBeyond, type Row } from './row.ts';
import type { Study } from './study.ts';

const WORK = 500_000;

/** The steps that place a color or rule it out, straight from the rows and the given claims, and that the player has missed. */
export function easySteps(study: Study, given: readonly Claim[]): RuleStep[] {
  const { rules, allRows } = study;
  const known = new Knowledge(rules, given);
  const truths = study.limits.flatMap((limit) => claimsOf(rules, limit));
  const aim = truths.filter((claim) => mattersToBets(claim) && !known.has(claim));
  const { steps } = prove({ rules, rows: study.rowsToRead(), given, aim, upTo: 3, allowance: { left: WORK } });
  return steps
    .filter((step) => 'cited' in step)
    .filter((step) => step.uses.length === 0 && isEasy(step) && !isRespected(allRows, step));
}

/** That a color is in the code, or is not in some slot, comes out anyway as a guess is built. */
function mattersToBets(claim: Claim): boolean {
  return claim.kind === 'at' || isOut(claim);
}

/** A stuck player cannot count what a row has missed, or weigh several changes between two rows at once. */
function isEasy(step: RuleStep): boolean {
  if (step.technique === 'missing-pegs') return false;
  const [one, other] = step.rows.map(({ guess }) => guess);
  if (step.technique === 'compare-pegs') return pegsBeyond(one!, other!).length === 1;
  return step.technique !== 'compare-slots' || differingSlots(one!, other!).length + step.premises.length <= 2;
}

/** Whether the player has guessed since the rows that it needs, and has kept to it every time. */
function isRespected(allRows: readonly Row[], step: RuleStep): boolean {
  const last = Math.max(0, ...step.rows.map(({ number }) => number));
  const later = last === 0 ? [] : allRows.slice(last);
  return later.length > 0 && later.every(({ guess }) => step.claims.every((claim) => holds(claim, guess)));
}
