import { isCap, opposite, type Claim } from './claim.ts';
import { effortOf, joinChains, STEP_EFFORT, type Applied, type Chain, type Inference } from './inference.ts';
import type { Knowledge } from './knowledge.ts';
import type { Deduction } from './techniques/rule.ts';
import { TECHNIQUES, type NamedRule } from './techniques/table.ts';

/** Work that may still be done, in units of about one claim looked up. It is shared, and only goes down. */
export interface Allowance {
  left: number;
}

/** "So red is out. But red is in" is a longer way round than a sum that fails outright. */
const CLASH_EFFORT = 6;

interface Candidate {
  readonly step: Applied;
  /** Its effort with that of all it rests on. */
  readonly total: number;
}

/** Applies rules until nothing more follows, always taking next the step that is cheapest with all that it rests on. */
export class Reasoner {
  readonly rules: readonly NamedRule[];
  readonly allowance: Allowance;
  readonly #watchers: NamedRule[][] = [];

  constructor(rules: readonly NamedRule[], allowance: Allowance) {
    this.rules = rules;
    this.allowance = allowance;
    for (const rule of rules) for (const { id } of rule.watches) (this.#watchers[id] ??= []).push(rule);
  }

  /**
   * Adds all that follows to `known`, and returns the chain to a contradiction if it meets one. With `news`, the rest
   * of `known` has been followed through already.
   */
  followThrough(known: Knowledge<Inference>, news?: readonly Claim[]): Chain | undefined {
    const queue: Candidate[] = [];
    this.#consult(news ? this.#woken(news) : this.rules, known, queue);
    while (queue.length > 0) {
      const { step } = takeCheapest(queue);
      const chain = [...step.restsOn, step];
      if (step.claims.length === 0 || step.clash) return chain;
      const denied = step.claims.find((claim) => known.has(opposite(claim)));
      if (denied) {
        queue.push(weigh(known, step.rule, { premises: step.premises, claims: [denied] }, opposite(denied)));
      } else if (!step.claims.every((claim) => known.has(claim))) {
        this.#consult(this.#woken(step.claims.flatMap((claim) => known.learn(claim, chain))), known, queue);
      }
    }
    return undefined;
  }

  #woken(news: readonly Claim[]): Set<NamedRule> {
    const woken = new Set<NamedRule>();
    for (const { id } of news) for (const rule of this.#watchers[id] ?? []) woken.add(rule);
    return woken;
  }

  #consult(rules: Iterable<NamedRule>, known: Knowledge<Inference>, queue: Candidate[]): void {
    for (const rule of rules) {
      this.allowance.left -= rule.watches.length + 1;
      for (const deduction of rule.deduce(known)) {
        if (deduction.claims.length > 0 && deduction.claims.every((claim) => known.has(claim))) continue;
        this.allowance.left -= 50;
        queue.push(weigh(known, rule, deduction));
      }
    }
  }
}

function weigh(
  known: Knowledge<Inference>,
  rule: NamedRule,
  { premises, claims }: Deduction,
  clash?: Claim,
): Candidate {
  const restsOn = joinChains((clash ? [...premises, clash] : premises).map((claim) => known.groundOf(claim).sources));
  // Each premise is one more thing to hold in mind, and most of all while reading two rows.
  const load = premises.length * (rule.rows.length > 1 ? 4 : 1) + premises.filter(isCap).length;
  const effort = STEP_EFFORT + TECHNIQUES[rule.technique].strain + load + (clash ? CLASH_EFFORT : 0);
  return { step: { rule, premises, claims, clash, effort, restsOn }, total: effortOf(restsOn) + effort };
}

function takeCheapest(queue: Candidate[]): Candidate {
  let cheapest = 0;
  for (let at = 1; at < queue.length; at++) if (queue[at]!.total < queue[cheapest]!.total) cheapest = at;
  return queue.splice(cheapest, 1)[0]!;
}
