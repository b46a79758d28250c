import type { Claim } from './claim.ts';
import type { Row } from './row.ts';

/** One sentence of an argument: "`because`, so `claims`". The rows and the premises alone prove every claim. */
export interface Reason {
  readonly because: string;
  readonly claims: readonly Claim[];
  readonly rows: readonly Row[];
  /** Claims of earlier sentences that this one builds on. */
  readonly premises?: readonly Step[];
  /** How hard the sentence is to follow, from 1 (at a glance) to 4 (takes some counting). */
  readonly effort: number;
}

/** A claim and the reason that makes it. */
export interface Step {
  readonly claim: Claim;
  readonly reason: Reason;
}

/** The reasons with all that they build on, each once and after its premises. */
export function chainOf(reasons: readonly Reason[]): Reason[] {
  const chain = new Set<Reason>();
  function add(reason: Reason): void {
    for (const premise of reason.premises ?? []) add(premise.reason);
    chain.add(reason);
  }
  reasons.forEach(add);
  return [...chain];
}

export function effortOf(chain: readonly Reason[]): number {
  return chain.reduce((sum, { effort }) => sum + effort, 0);
}
