import type { Step } from '@codebreaker/solver';

/** Steps for `--json`. A step's `lead` only repeats its text, with pegs as the library's numbers. */
export function stepsInJson(steps: readonly Step[]): object[] {
  return steps.map((step) => ({ ...step, lead: undefined, steps: step.steps && stepsInJson(step.steps) }));
}
