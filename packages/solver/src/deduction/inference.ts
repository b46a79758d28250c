import type { Claim } from './claim.ts';
import type { NamedRule } from './techniques/table.ts';

/** A step as the search holds it: a rule applied, or a supposition refuted. */
export type Inference = Applied | Refuted;

interface Weighed {
  readonly claims: readonly Claim[];
  /** How hard it is to follow. */
  readonly effort: number;
  /** The chain that leads up to it. */
  readonly restsOn: Chain;
}

export interface Applied extends Weighed {
  readonly rule: NamedRule;
  readonly premises: readonly Claim[];
  /** A known claim that the one claim of this step contradicts. */
  readonly clash?: Claim;
}

export interface Refuted extends Weighed {
  readonly supposed: Claim;
  /** They end in something impossible. */
  readonly steps: readonly Inference[];
}

/** An inference after all the others that it rests on, less those that are already part of the proof. */
export type Chain = readonly Inference[];

/** The effort of the plainest step. */
export const STEP_EFFORT = 10;

export function joinChains(chains: readonly Chain[]): Inference[] {
  const joined: Inference[] = [];
  for (const chain of chains) for (const link of chain) if (!joined.includes(link)) joined.push(link);
  return joined;
}

export function effortOf(chain: Chain): number {
  return chain.reduce((total, { effort }) => total + effort, 0);
}

/** Those inside suppositions included. */
export function rulesIn(inferences: readonly Inference[]): NamedRule[] {
  return inferences.flatMap((inference) => ('rule' in inference ? inference.rule : rulesIn(inference.steps)));
}
