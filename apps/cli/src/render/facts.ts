import type { Fact, Step } from '@codebreaker/solver';
import { PIN_LEGEND, stressed } from './proof.ts';
import type { Style } from './style.ts';

/** A longer proof would bury the facts after it. */
const MOST_STEPS = 2;

/** Each fact with its proof, if that is short. Nothing is said twice. */
export function renderFacts(style: Style, facts: readonly Required<Fact>[]): string[] {
  const shown: Step[] = [];
  const isSaid = (fact: Fact) => shown.some(({ claims }) => claims.some((claim) => isSame(claim, fact)));
  const lines = facts.flatMap((fact) => {
    const { verdict, steps, text } = fact;
    if (isSaid(fact)) return [];
    if (steps.length === 0) return `- ${text}`;
    const fresh = steps.filter((step) => !shown.some((old) => argumentOf(old) === argumentOf(step)));
    if (fresh.length > MOST_STEPS || fresh.some((step) => step.steps)) return `- ${style.bold(verdict)}`;
    if (fresh.length === 0) return [];
    shown.push(...fresh);
    // What a slot cannot hold is only the sum of what its steps have just ruled out.
    const isPlain = isSaid(fact) || (fact.kind === 'slot' && fact.colors.length > 1);
    return `- ${[...fresh.map((step) => stressed(style, step)), ...(isPlain ? [] : [style.bold(verdict)])].join(' ')}`;
  });
  return shown.length > 0 ? [...lines, style.dim(PIN_LEGEND)] : lines;
}

/** The same step, met in the proofs of two facts, differs only in its numbering. */
function argumentOf({ technique, rows, claims }: Step): string {
  return JSON.stringify([technique, rows, claims]);
}

function isSame(claim: Step['claims'][number], fact: Fact): boolean {
  return Object.entries(claim).every(([key, value]) => fact[key as keyof Fact] === value);
}
