import type { Step } from '@codebreaker/solver';
import type { Statement } from './claims.ts';
import { drawingOf, type Drawing } from './marks.ts';

/** One stop on the way through a proof. A supposition has two: where it opens and where it closes. */
export interface Frame {
  readonly step: Step;
  readonly opens: boolean;
  /** All that holds here, what is only supposed included. */
  readonly known: readonly Statement[];
  /** The suppositions that it lies within, the outermost first. */
  readonly within: readonly Step[];
}

export function framesOf(
  steps: readonly Step[],
  known: readonly Statement[] = [],
  within: readonly Step[] = [],
): Frame[] {
  return steps.flatMap((step) => {
    const supposed = step.suppose && [...known, step.suppose];
    const inside = supposed
      ? [{ step, opens: true, known: supposed, within }, ...framesOf(step.steps!, supposed, [...within, step])]
      : [];
    known = [...known, ...step.claims];
    return [...inside, { step, opens: false, known, within }];
  });
}

export function drawingAt({ step, opens, within }: Frame): Drawing {
  return { ...drawingOf(step), ...(opens && { marks: step.supposedMarks }), isSupposed: opens || within.length > 0 };
}

/** For a screen reader. */
export function wordsAt({ step: { premises, text, closing = text }, opens }: Frame): string {
  return opens ? text : [premises, closing].filter(Boolean).join(' ');
}
