import type { Rules } from '@codebreaker/engine';
import { keyOf, type Claim } from './claim.ts';
import { followOnReasons } from './follow-on-reasons.ts';
import { jointReasons } from './joint-reasons.ts';
import { Knowledge } from './knowledge.ts';
import { oneRowReasons } from './one-row-reasons.ts';
import { chainOf, effortOf, type Reason, type Step } from './reason.ts';
import type { Row } from './row.ts';
import { stateClaims } from '../words/grammar.ts';

/** A longer argument is more work to read than to find for oneself. */
export const MOST_REASONS = 3;

/** So few reasons hardly ever chain across more rows than this, and looking is slow. */
const MOST_ROWS = 4;

/** One reason, and those of its claims that the argument goes on to use. */
export interface Line {
  readonly reason: Reason;
  readonly claims: readonly Claim[];
}

/** Reasons about the rows as a player would: reads them, then builds on that for as long as an argument stays short. */
export function study(rules: Rules, rows: readonly Row[]): Knowledge {
  const known = new Knowledge(rules);
  for (const reason of [...rows.flatMap((row) => oneRowReasons(rules, row)), ...jointReasons(rules, rows)]) {
    known.learn(reason);
  }
  if (rows.length > MOST_ROWS) return known;
  // Once two claims clash anything would follow, so the study ends there.
  for (let length = 2; length <= MOST_REASONS && known.clashes().length === 0; length++) {
    for (const reason of followOnReasons(rules, rows, known)) {
      const { length: needed } = chainOf([reason]);
      if (needed >= length && needed <= MOST_REASONS) known.learn(reason);
    }
  }
  return known;
}

/** The easiest short argument that reaches all the goals, if there is one. */
export function argue(known: Knowledge, goals: readonly Claim[]): Line[] | undefined {
  const choices = goals.map((goal) => known.stepsTo(goal));
  let easiest: { steps: Step[]; effort: number } | undefined;

  function extend(steps: Step[]): void {
    const chain = chainOf(steps.map(({ reason }) => reason));
    const effort = effortOf(chain);
    if (chain.length > MOST_REASONS || effort >= (easiest?.effort ?? Infinity)) return;
    const options = choices[steps.length];
    const free = options?.find(({ reason }) => chain.includes(reason));
    if (!options) easiest = { steps, effort };
    else for (const step of free ? [free] : options) extend([...steps, step]);
  }
  extend([]);
  return easiest && linesTo(easiest.steps);
}

/** The steps and their premises, in an order that can be read from the top. */
export function linesTo(steps: readonly Step[]): Line[] {
  const chain = chainOf(steps.map(({ reason }) => reason));
  const used = [...steps, ...chain.flatMap(({ premises = [] }) => premises)];
  return chain.map((reason) => {
    const keys = used.filter((step) => step.reason === reason).map(({ claim }) => keyOf(claim));
    return { reason, claims: reason.claims.filter((claim) => keys.includes(keyOf(claim))) };
  });
}

export function effortOfLines(lines: readonly Line[]): number {
  return effortOf(lines.map(({ reason }) => reason));
}

/** "row 2 has no key pegs, so brown and orange are out". */
export function stateLine(rules: Rules, { reason, claims }: Line): string {
  return `${reason.because}, so ${stateClaims(rules, claims)}`;
}
