import type { Step } from '@codebreaker/solver';
import type { Claim } from '../board/claims.ts';

/** One stop on the way through a proof. A supposition has two: where it opens and where it closes. */
export interface Frame {
  readonly step: Step;
  readonly opens: boolean;
  /** All that holds here, what is only supposed included. */
  readonly known: readonly Claim[];
  /** The suppositions that it lies within, the outermost first. */
  readonly within: readonly Step[];
}

export function framesOf(steps: readonly Step[], known: readonly Claim[] = [], within: readonly Step[] = []): Frame[] {
  return steps.flatMap((step) => {
    const supposed = step.suppose && [...known, step.suppose];
    const inside = supposed
      ? [{ step, opens: true, known: supposed, within }, ...framesOf(step.steps!, supposed, [...within, step])]
      : [];
    known = [...known, ...step.claims];
    return [...inside, { step, opens: false, known, within }];
  });
}
