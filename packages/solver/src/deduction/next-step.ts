import { holds, isCap, isOut, placedBy, type Claim } from './claim.ts';
import { easiestProof } from './easiest-proof.ts';
import { MOST_LISTED } from './editing.ts';
import { Knowledge } from './knowledge.ts';
import { claimsOf } from './limit.ts';
import { groundworkOf, rowsRead, type ProofStep } from './proof.ts';
import { prove } from './prover.ts';
import { differingSlots, pegsBeyond, type Row } from './row.ts';
import type { Study } from './study.ts';

const WORK = 500_000;

/** The most steps before a bet, and the most that may take its place by proving the whole code. */
const MOST_STEPS = 3;
const MOST_TO_FINISH = 6;

/**
 * The next of the few easy steps that place a color or rule it out, for a player who knows the given claims and
 * has been `told` these steps on this row. A step that does neither comes only on the way to one that does.
 */
export function nextStep(study: Study, given: readonly Claim[], told: readonly Claim[][]): ProofStep | undefined {
  const taken = told.length;
  if (taken >= MOST_TO_FINISH) return undefined;
  const { rules, allRows } = study;
  const known = new Knowledge(rules);
  for (const claim of given) known.learn(claim, []);
  const truths = study.limits.flatMap((limit) => claimsOf(rules, limit)).filter(mattersToBets);
  const places = placedBy(truths);
  if (places.length === rules.pegs && places.every((claim) => known.has(claim))) return undefined;
  const stepsTo = (claims: readonly Claim[]) => {
    const aim = claims.filter((claim) => !known.has(claim));
    return prove({ rules, rows: study.rowsToRead(), given, aim, upTo: 3, allowance: { left: WORK } });
  };

  const canTell = (steps: readonly ProofStep[], most: number) => taken + steps.length <= most && steps.every(isEasy);

  const whole = places.length === rules.pegs ? stepsTo(places) : undefined;
  if (whole?.isComplete && canTell(whole.steps, MOST_TO_FINISH)) return whole.steps[0];
  if (taken >= MOST_STEPS) return undefined;
  // A step that the player has kept to may have been luck, so it is still told where another builds on it.
  const { steps } = stepsTo(truths);
  const lead = told.at(-1)?.some(mattersToBets) === false ? told.flat() : [];
  const isLedUpTo = (step: ProofStep) => 'cited' in step && step.cited.flat().some((claim) => lead.includes(claim));
  const ways = steps
    .filter((goal) => goal.claims.some(mattersToBets))
    .map((goal) => steps.filter((step) => step === goal || groundworkOf(goal).has(step)))
    .filter((way) => canTell(way, MOST_STEPS));
  // A way that has been begun is finished.
  return (ways.find((way) => way.some(isLedUpTo)) ?? ways.find((way) => !isRespected(allRows, way.at(-1)!)))?.[0];
}

/** That a color is in the code, or is not in some slot, comes out anyway as a guess is built. */
function mattersToBets(claim: Claim): boolean {
  return claim.kind === 'at' || isOut(claim);
}

/** A stuck player cannot count what a row has missed, use a cap, or weigh several changes between two rows at once. */
function isEasy(step: ProofStep): boolean {
  if ('steps' in step || step.technique === 'missing-pegs' || step.claims.every(isCap)) return false;
  // With more claims, its sentence does not list them.
  if (step.technique === 'none-in-place') return step.claims.length <= MOST_LISTED;
  const [one, other] = step.rows.map(({ guess }) => guess);
  if (step.technique === 'compare-pegs') return pegsBeyond(one!, other!).length === 1;
  return step.technique !== 'compare-slots' || differingSlots(one!, other!).length + step.premises.length <= 2;
}

/** Where the easiest proof from the given claims begins. */
export function firstStep(study: Study, given: readonly Claim[]): ProofStep | undefined {
  return easiestProof(study, 5, given).steps[0];
}

/** Whether the player has guessed since the rows that it needs, and has kept to it every time. */
function isRespected(allRows: readonly Row[], step: ProofStep): boolean {
  const last = Math.max(0, ...rowsRead([step, ...groundworkOf(step)]).map(({ number }) => number));
  const later = last === 0 ? [] : allRows.slice(last);
  return later.length > 0 && later.every(({ guess }) => step.claims.every((claim) => holds(claim, guess)));
}
