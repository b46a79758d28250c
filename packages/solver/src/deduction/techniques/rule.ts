import { opposite, type Claim } from '../claim.ts';
import type { Known } from '../knowledge.ts';
import type { Row } from '../row.ts';

/** One way to argue. A technique has one or more, and each has a sentence of its own. */
export type Reason =
  | 'no-key-pegs'
  | 'no-correct-pegs'
  | 'every-peg-counts'
  | 'every-peg-correct'
  | 'impossible-feedback'
  | 'one-color-counts'
  | 'key-pegs-explained'
  | 'key-pegs-needed'
  | 'correct-pegs-explained'
  | 'correct-pegs-needed'
  | 'misses-explained'
  | 'misses-needed'
  | 'would-be-misplaced'
  | 'none-moves'
  | 'must-be-correct'
  | 'slot-needs-color'
  | 'color-needs-slots'
  | 'color-crowded-out'
  | 'color-placed-too-often'
  | 'slots-filled'
  | 'slots-to-fill'
  | 'slots-changed'
  | 'slot-changed-in-vain'
  | 'slots-shared'
  | 'pegs-changed'
  | 'swaps-checked'
  | 'scores-otherwise';

/** The claims follow from a rule's rows and the premises. With no claims, the rows and premises cannot all be true. */
export interface Deduction {
  readonly premises: readonly Claim[];
  readonly claims: readonly Claim[];
}

/** A reason applied to particular rows, or to a color or a slot of the grid. */
export interface Rule {
  readonly reason: Reason;
  readonly rows: readonly Row[];
  /** Learning any other claim cannot change what it deduces. */
  readonly watches: readonly Claim[];
  deduce(known: Known): Deduction[];
}

/** The rule that these premises, once they are all known, give these claims. */
export function implication(
  reason: Reason,
  rows: readonly Row[],
  premises: readonly Claim[],
  claims: readonly Claim[],
): Rule {
  const deduce = (known: Known) => (premises.every((claim) => known.has(claim)) ? [{ premises, claims }] : []);
  return { reason, rows, watches: premises, deduce };
}

/** The rule with only some of its deductions. */
export function only(rule: Rule, keep: (deduction: Deduction) => boolean): Rule {
  return { ...rule, deduce: (known) => rule.deduce(known).filter(keep) };
}

/** An amount, as claims that each imply the one before: "at least one red", "at least two reds". */
export type Amount = readonly Claim[];

/** How far an amount falls short of its most. */
export function shortfall(amount: Amount): Amount {
  return amount.map(opposite).reverse();
}

/**
 * The move behind nearly every technique: these amounts add up to no more than the total, so what the others are known
 * to take limits each one.
 */
export function sumAtMost(reason: Reason, rows: readonly Row[], amounts: readonly Amount[], total: number): Rule {
  function deduce(known: Known): Deduction[] {
    const taken = amounts.map((amount) => amount.findLastIndex((claim) => known.has(claim)) + 1);
    const room = taken.reduce((left, size) => left - size, total);
    const premisesBut = (own: number) =>
      amounts.map((amount, at) => amount[taken[at]! - 1]!).filter((_, at) => at !== own && taken[at]! > 0);
    if (room < 0) return [{ premises: enoughToExceed(amounts, taken, -room - 1), claims: [] }];

    const deductions: Deduction[] = [];
    const untouched: Claim[] = [];
    let isNews = false;
    for (let at = 0; at < amounts.length; at++) {
      const tooMuch = amounts[at]![taken[at]! + room];
      if (!tooMuch) continue;
      const claim = opposite(tooMuch);
      if (taken[at] === 0) {
        untouched.push(claim);
        isNews ||= !known.has(claim);
      } else if (!known.has(claim)) deductions.push({ premises: premisesBut(at), claims: [claim] });
    }
    if (isNews) deductions.push({ premises: premisesBut(-1), claims: untouched });
    return deductions;
  }
  return { reason, rows, watches: claimsIn(amounts), deduce };
}

export function sumAtLeast(reason: Reason, rows: readonly Row[], amounts: readonly Amount[], total: number): Rule {
  return sumAtMost(reason, rows, amounts.map(shortfall), claimsIn(amounts).length - total);
}

/** Several times faster than `flat`, and making a puzzle sets up thousands of rules. */
function claimsIn(amounts: readonly Amount[]): Claim[] {
  return ([] as Claim[]).concat(...amounts);
}

/** Leaves out the amounts without which the total is still exceeded. */
function enoughToExceed(amounts: readonly Amount[], taken: readonly number[], spare: number): Claim[] {
  return amounts.flatMap((amount, at) => {
    if (taken[at]! > spare) return [amount[taken[at]! - 1]!];
    spare -= taken[at]!;
    return [];
  });
}
