import type { Value } from '@codebreaker/messages';
import type { Fact, Step } from '@codebreaker/solver/coach';
import type { Style } from '../terminal/style.ts';
import { item } from '../terminal/words.ts';
import { PIN_KEY } from './board.ts';
import { wholeStep } from './proof.ts';

/** A longer proof would bury the facts after it. */
const MOST_STEPS = 2;

/** Each fact with its proof, if that is short. Nothing is said twice. */
export function renderFacts(style: Style, facts: readonly Fact[]): Value[] {
  const shown: Step[] = [];
  const isSaid = (fact: Fact) => shown.some(({ claims }) => claims.some((claim) => isSame(claim, fact)));
  const lines: { said: Value[]; only?: Step }[] = [];
  for (const fact of facts) {
    const { verdict, steps, text } = fact;
    const fresh = steps.filter((step) => !shown.some((old) => argumentOf(old) === argumentOf(step)));
    if (isSaid(fact) || (steps.length > 0 && fresh.length === 0)) continue;
    const only = fresh.length === 1 ? fresh[0] : undefined;
    const alike = only && lines.find((line) => line.only && groundsOf(line.only) === groundsOf(only));
    if (steps.length === 0) lines.push({ said: [text] });
    else if (fresh.length > MOST_STEPS || fresh.some((step) => step.steps)) lines.push({ said: [style.bold(verdict)] });
    else {
      shown.push(...fresh);
      // What a slot cannot hold is only the sum of what its steps have just ruled out.
      const isPlain = isSaid(fact) || (fact.kind === 'slot' && fact.colors.length > 1);
      // A second step rests on the first, which has only just been said.
      const said = [
        ...fresh.map((step, at) => wholeStep(style, at > 0 ? { ...step, premises: undefined } : step)),
        ...(isPlain ? [] : [style.bold(verdict)]),
      ];
      if (alike) alike.said.push(style.bold(verdict));
      else lines.push({ said, only });
    }
  }
  const items = lines.map(({ said }) => item(...said));
  return shown.length > 0 ? [...items, style.dim(PIN_KEY)] : items;
}

/** Steps that read the same rows in the same way would open with the same words, so only the first is told in full. */
function groundsOf({ technique, rows, given }: Step): string {
  return JSON.stringify([technique, rows, given]);
}

/** The same step, met in the proofs of two facts, differs only in its numbering. */
function argumentOf({ technique, rows, claims }: Step): string {
  return JSON.stringify([technique, rows, claims]);
}

function isSame(claim: Step['claims'][number], fact: Fact): boolean {
  return Object.entries(claim).every(([key, value]) => fact[key as keyof Fact] === value);
}
