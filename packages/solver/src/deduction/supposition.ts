import { allColors, allSlots, at, opposite, pegClaims, type Claim } from './claim.ts';
import { effortOf, STEP_EFFORT, type Chain, type Inference, type Refuted } from './inference.ts';
import type { Knowledge } from './knowledge.ts';
import type { Reasoner } from './reasoner.ts';
import { TECHNIQUES } from './techniques/table.ts';

/** The most steps that a short supposition takes to reach its contradiction. */
const SHORT = 4;

/** A claim shown to be false, and what comes of that. */
export interface Refutation {
  readonly supposition: Refuted;
  /** It ends in the supposition. */
  readonly chain: Chain;
  /** All that is known after it. */
  readonly known: Knowledge<Inference>;
  /** The chain on to a contradiction, if it leads to one. */
  readonly end?: Chain;
}

export function isShort({ steps }: { steps: readonly object[] }): boolean {
  return steps.length <= SHORT && steps.every((step) => !('steps' in step));
}

/**
 * Refutes those of the suspects that lead straight to a contradiction. If none does, and `mayNest`, it refutes one by
 * further suppositions, and then every suspect has to be false. `known` must have been followed through.
 */
export function refuteSome(
  reasoner: Reasoner,
  known: Knowledge<Inference>,
  suspects: readonly Claim[],
  mayNest: boolean,
): Refutation[] {
  const trials: Trial[] = [];
  for (const claim of suspects) {
    if (reasoner.allowance.left > 0 && known.isOpen(claim)) trials.push(suppose(reasoner, known, claim));
  }
  const failed = trials.flatMap((trial) => (trial.end ? [conclude(reasoner, known, trial, trial.end)] : []));
  if (failed.length > 0 || !mayNest || trials.length === 0) return failed;

  // The best claim to split on settles much whether it is true or false.
  const gainOf = (claim: Claim) =>
    (trials.find((trial) => trial.claim === claim) ?? suppose(reasoner, known, claim)).known.size - known.size;
  const trial = leastBy(trials, ({ claim }) => -favored(gainOf(claim)) * gainOf(opposite(claim)));
  const end = findImpossible(reasoner, trial.known);
  return end ? [conclude(reasoner, known, trial, end)] : [];
}

/** A little more than the gain. `**` would not round alike in every engine, and a seed must give one puzzle everywhere. */
function favored(gain: number): number {
  return gain * Math.sqrt(Math.sqrt(gain));
}

/** The chain to a contradiction, from knowledge that no code fits but that has been followed through without one. */
export function findImpossible(reasoner: Reasoner, known: Knowledge<Inference>): Chain | undefined {
  const { rules } = known;
  const suspects = allColors(rules)
    .flatMap((color) => [...pegClaims(rules, color), ...allSlots(rules).map((slot) => at(color, slot))])
    .flatMap((claim) => [claim, opposite(claim)]);
  for (;;) {
    const refutations = refuteSome(reasoner, known, suspects, true);
    if (refutations.length === 0) return undefined;
    const ends = refutations.flatMap(({ end }) => (end ? [end] : []));
    if (ends.length > 0) return leastBy(ends, effortOf);
    known = mostFruitful(known, refutations).known;
  }
}

/** The one that settles the most for its length. */
export function mostFruitful(before: Knowledge<Inference>, refutations: readonly Refutation[]): Refutation {
  return leastBy(refutations, ({ chain, known }) => effortOf(chain) / (known.size - before.size));
}

export function leastBy<T>(items: readonly T[], measure: (item: T) => number): T {
  const measures = items.map(measure);
  return items[measures.indexOf(Math.min(...measures))]!;
}

interface Trial {
  readonly claim: Claim;
  /** Stands for the claim at the head of every chain that depends on it. */
  readonly marker: Inference;
  readonly known: Knowledge<Inference>;
  readonly end?: Chain;
}

function suppose(reasoner: Reasoner, before: Knowledge<Inference>, claim: Claim): Trial {
  const marker: Refuted = { supposed: claim, steps: [], claims: [claim], effort: 0, restsOn: [] };
  const known = before.copy();
  return { claim, marker, known, end: reasoner.followThrough(known, known.learn(claim, [marker])) };
}

function conclude(reasoner: Reasoner, before: Knowledge<Inference>, { claim, marker }: Trial, end: Chain): Refutation {
  const inside = end.filter((link) => link !== marker && link.restsOn.includes(marker));
  const outside = end.filter((link) => link !== marker && !inside.includes(link));
  // "Suppose that it is not there" is harder to picture than "suppose that it is".
  const effort = STEP_EFFORT + TECHNIQUES.suppose.strain + (claim.kind === 'notAt' ? 3 : 0) + effortOf(inside);
  const supposition: Refuted = { supposed: claim, steps: inside, claims: [opposite(claim)], effort, restsOn: outside };
  const chain = [...outside, supposition];
  const known = before.copy();
  return { supposition, chain, known, end: reasoner.followThrough(known, known.learn(opposite(claim), chain)) };
}
