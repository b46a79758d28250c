import type { Code, Rules } from '@codebreaker/engine';
import type { List, Sentence } from '@codebreaker/messages';
import type { Claim } from '../../deduction/claim.ts';
import type { RuleStep } from '../../deduction/proof.ts';
import { countOf, type Row } from '../../deduction/row.ts';
import type { Reason } from '../../deduction/techniques/rule.ts';

/** A step to be put into words, with what most reasons need. */
export interface StepToWord extends RuleStep {
  readonly rules: Rules;
  /** The first of its rows. */
  readonly row: Row;
  /** Whether the rule itself fails, and so has no claims. */
  readonly fails: boolean;
  /** Names pegs one by one. */
  readonly name: (pegs: Code) => List;
}

/** Why a step's result holds, in sentences that can be checked on the board. */
export type Reasons = Partial<Record<Reason, (step: StepToWord) => Sentence>>;

/** The pegs that claims of "at least" vouch for. */
export function pegsFound(claims: readonly Claim[]): number[] {
  return claims.flatMap((claim) => (claim.kind === 'atLeast' ? Array<number>(claim.count).fill(claim.color) : []));
}

/** The pegs that are left when those beyond what the claims allow are taken away. */
export function pegsAllowed(pegs: Code, claims: readonly Claim[]): number[] {
  const capOf = (color: number) =>
    Math.min(...claims.flatMap((claim) => (claim.kind === 'atMost' && claim.color === color ? claim.count : [])));
  return pegs.filter((color, slot) => countOf(color, pegs.slice(0, slot)) < capOf(color));
}
