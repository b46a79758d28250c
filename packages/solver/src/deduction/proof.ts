import type { Claim } from './claim.ts';
import { STEP_EFFORT } from './inference.ts';
import { inBoardOrder, type Row } from './row.ts';
import { isShort } from './supposition.ts';
import type { Reason } from './techniques/rule.ts';
import { TECHNIQUES, type Level, type Technique } from './techniques/table.ts';

/** One step of a finished proof, without words. */
export type ProofStep = RuleStep | Supposition;

export interface RuleStep {
  readonly technique: Technique;
  readonly reason: Reason;
  readonly rows: readonly Row[];
  /** Just what the rule needs. */
  readonly premises: readonly Claim[];
  /** For each premise, the claims that a player would cite for it. */
  readonly cited: readonly (readonly Claim[])[];
  /** None if the step finds something impossible, unless by a clash. */
  readonly claims: readonly Claim[];
  /** What is known that the one claim of this step contradicts. */
  readonly clash?: readonly Claim[];
  /** The earlier steps that it builds on. Inside a supposition, that may be one of them. */
  readonly uses: readonly ProofStep[];
}

export interface Supposition {
  readonly technique: 'suppose';
  readonly supposed: Claim;
  readonly steps: readonly ProofStep[];
  readonly claims: readonly Claim[];
}

/** What a proof has to reach: claims, or something impossible. */
export type Aim = readonly Claim[] | 'impossible';

export function isImpossible(step: ProofStep): boolean {
  return step.claims.length === 0 || ('clash' in step && step.clash !== undefined);
}

/** Nested ones included. */
export function countSteps(steps: readonly ProofStep[]): number {
  return steps.reduce((count, step) => count + 1 + ('steps' in step ? countSteps(step.steps) : 0), 0);
}

/** Their number, with a hard step counted as more than one. */
export function weightOf(steps: readonly ProofStep[]): number {
  return techniquesOf(steps).reduce((weight, technique) => weight + STEP_EFFORT + TECHNIQUES[technique].strain, 0);
}

/** In board order, nested steps included. */
export function rowsRead(steps: readonly ProofStep[]): Row[] {
  return inBoardOrder(steps.flatMap((step) => ('steps' in step ? rowsRead(step.steps) : step.rows)));
}

/** Nested steps included. */
export function techniquesOf(steps: readonly ProofStep[]): Technique[] {
  return steps.flatMap((step) => [step.technique, ...('steps' in step ? techniquesOf(step.steps) : [])]);
}

export function levelOf(steps: readonly ProofStep[]): Level {
  const suppositions = steps.filter((step) => 'steps' in step);
  if (suppositions.length > 1 || !suppositions.every(isShort)) return 5;
  return Math.max(1, ...steps.map(({ technique }) => TECHNIQUES[technique].level)) as Level;
}
