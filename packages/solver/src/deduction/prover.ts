import type { Rules } from '@codebreaker/engine';
import { isStrong, opposite, type Claim } from './claim.ts';
import { ease } from './easing.ts';
import { edit } from './editing.ts';
import { effortOf, joinChains, rulesIn, type Chain, type Inference } from './inference.ts';
import { Knowledge } from './knowledge.ts';
import { levelOf, weightOf, type Aim, type ProofStep } from './proof.ts';
import { Reasoner, type Allowance } from './reasoner.ts';
import type { Row } from './row.ts';
import { findImpossible, isShort, leastBy, mostFruitful, refuteSome, type Refutation } from './supposition.ts';
import { rulesOf, TECHNIQUES, techniquesUpTo, type Level, type NamedRule } from './techniques/table.ts';

export interface Task {
  readonly rules: Rules;
  readonly rows: readonly Row[];
  /** The rows must really prove it. */
  readonly aim: Aim;
  /** What the reader knows already. */
  readonly given?: readonly Claim[];
  /** The hardest level that it may use. */
  readonly upTo?: Level;
  /** Whether to keep to the lowest level that has a proof, even where a higher one has a shorter. */
  readonly lowestLevel?: boolean;
  readonly allowance: Allowance;
  /** How much of the allowance may go on looking for a shorter proof, once there is one. */
  readonly polish?: number;
}

export interface Proof {
  readonly steps: readonly ProofStep[];
  /** The proof before hard steps were traded for easy ones. */
  readonly shortest: readonly ProofStep[];
  /** False if the level or the allowance did not stretch to all of the aim. The steps then prove a part. */
  readonly isComplete: boolean;
  /** The claims of the aim that they do not prove. */
  readonly unreached: readonly Claim[];
}

/** How many suppositions that finish the proof are each tried to the end. */
const FINALISTS = 5;

/** A short proof, which supposes nothing unless it has to. */
export function prove(task: Task): Proof {
  const { rules, rows, upTo = 5, allowance, polish = 0 } = task;
  const all = rulesOf(techniquesUpTo(upTo), rules, rows);
  const reasonerAt = (level: number) =>
    new Reasoner(
      all.filter(({ technique }) => TECHNIQUES[technique].level <= level),
      allowance,
    );
  let level = task.lowestLevel ? 1 : 3;
  while (level < Math.min(upTo, 3) && !reachesAim(task, reasonerAt(level))) level++;
  const reasoner = reasonerAt(level);

  const first = attempt(task, reasoner);
  const best = first.isComplete ? shorten(task, reasoner, first, Math.max(0, allowance.left - polish)) : first;
  const { steps: shortest, found, reached, isComplete, unreached } = best;
  const eased = ease({ rules, given: task.given ?? [], aim: reached }, reasoner.rules, found);
  // A puzzle is graded by the level of this proof, which easing must not move.
  const isFit = eased && (!task.lowestLevel || levelOf(eased) === levelOf(shortest));
  return { steps: isFit ? eased : shortest, shortest, isComplete, unreached };
}

interface Attempt extends Omit<Proof, 'shortest'> {
  readonly found: readonly Inference[];
  /** As much of the aim as it proves. */
  readonly reached: Aim;
  /** The claims that it supposes, and others that came close. */
  readonly suspects: readonly Claim[];
}

/** Taking the cheapest step each time can miss a shorter way, so this tries other suppositions, and doing without each rule. */
function shorten(task: Task, { rules, allowance }: Reasoner, first: Attempt, floor: number): Attempt {
  let best = first;
  function consider(usable: readonly NamedRule[], suspects: readonly Claim[]): boolean {
    if (allowance.left <= floor) return false;
    const other = attempt(task, new Reasoner(usable, allowance), suspects);
    const isBetter =
      other.isComplete && levelOf(other.steps) <= levelOf(best.steps) && weightOf(other.steps) < weightOf(best.steps);
    if (isBetter) best = other;
    return isBetter;
  }

  for (const suspect of first.suspects) consider(rules, [suspect]);
  const tried = new Set<NamedRule>();
  for (let rule; (rule = rulesIn(best.found).find((one) => !tried.has(one)));) {
    tried.add(rule);
    const rest = rules.filter((other) => other !== rule);
    if (consider(rest, first.suspects)) rules = rest;
  }
  return best;
}

/**
 * Proves the cheapest part of the aim, then the cheapest of the rest now that those steps are free, and so on.
 * Given `shortlist`, it supposes nothing else, and nothing inside a supposition.
 */
function attempt(task: Task, reasoner: Reasoner, shortlist?: readonly Claim[]): Attempt {
  const { rules, aim, given = [], upTo = 5 } = task;
  const told = new Knowledge<Inference>(rules, given);
  const found: Inference[] = [];
  const suspects: Claim[] = [];
  const goals = aim === 'impossible' ? [] : aim;
  let isComplete = false;

  while (!(isComplete ||= aim !== 'impossible' && goals.every((goal) => told.has(goal)))) {
    const known = told.copy();
    const open = goals.filter((goal) => !told.has(goal));
    let chain = reasoner.followThrough(known);
    if (aim === 'impossible') {
      chain ??= upTo === 5 && !shortlist ? findImpossible(reasoner, known) : undefined;
      isComplete = chain !== undefined;
    } else if (open.some((goal) => known.has(goal))) {
      chain = cheapestTo(known, open);
    } else if (upTo === 5 || (upTo === 4 && suspects.length === 0)) {
      const refutations = refuteSome(reasoner, known, shortlist ?? suspectsOf(rules, open), upTo === 5 && !shortlist);
      const allowed = upTo === 5 ? refutations : refutations.filter(({ supposition }) => isShort(supposition));
      const ranked = rank(known, open, allowed);
      suspects.push(...ranked.map(({ supposition }) => supposition.supposed));
      chain = ranked[0]?.chain;
    }
    if (!chain) break;
    found.push(...chain);
    for (const { claims } of chain) for (const claim of claims) told.learn(claim, []);
  }

  const reached = isComplete ? aim : goals.filter((goal) => told.has(goal));
  return {
    steps: edit(rules, given, found, reached),
    isComplete,
    unreached: goals.filter((goal) => !told.has(goal)),
    found,
    reached,
    suspects,
  };
}

function cheapestTo(known: Knowledge<Inference>, goals: readonly Claim[]): Chain {
  const reached = goals.filter((goal) => known.has(goal));
  // A strong claim often makes the proofs of weak ones needless.
  const first = reached.some(isStrong) ? reached.filter(isStrong) : reached;
  const chains = first.map((goal) => known.groundOf(goal).sources);
  return leastBy(chains, effortOf);
}

/** Every claim that the goals make false. */
function suspectsOf(rules: Rules, goals: readonly Claim[]): Claim[] {
  const implied = new Knowledge(rules);
  const truths = goals.flatMap((goal) => implied.learn(goal, []));
  return truths.map(opposite);
}

/** The best few of those that finish the proof, a short one before any other; or else the most fruitful. */
function rank(before: Knowledge<Inference>, goals: readonly Claim[], refutations: readonly Refutation[]): Refutation[] {
  const finishing = refutations.filter(({ known }) => goals.every((goal) => known.has(goal)));
  if (finishing.length === 0) return refutations.length > 0 ? [mostFruitful(before, refutations)] : [];
  const short = finishing.filter(({ supposition }) => isShort(supposition));
  return (short.length > 0 ? short : finishing)
    .map((one) => ({ one, effort: effortOf(joinChains(goals.map((goal) => one.known.groundOf(goal).sources))) }))
    .sort((a, b) => a.effort - b.effort)
    .slice(0, FINALISTS)
    .map(({ one }) => one);
}

function reachesAim({ rules, given, aim }: Task, reasoner: Reasoner): boolean {
  const known = new Knowledge<Inference>(rules, given);
  const end = reasoner.followThrough(known);
  return aim === 'impossible' ? end !== undefined : aim.every((goal) => known.has(goal));
}
