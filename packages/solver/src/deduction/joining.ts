import { isOut, type Claim } from './claim.ts';
import type { Applied, Inference } from './inference.ts';
import { inBoardOrder } from './row.ts';
import type { Reason } from './techniques/rule.ts';

interface Candidate {
  readonly inference: Inference;
  readonly cited: readonly (readonly Claim[])[];
}

type Step = Applied & Pick<Candidate, 'cited'>;

const onTwoRowsAtMost = (one: Step, other: Step) => rowsOfBoth(one, other).length <= 2;
const onOneRow = (one: Step, other: Step) => rowsOfBoth(one, other).length === 1;

/** When a sum is used up, that also gives whatever it gave with fewer premises. */
function withinFullSum(one: Step, other: Step): boolean {
  const covers = (full: Step, part: Step) =>
    full.claims.some(isOut) && part.premises.every((premise) => full.premises.includes(premise));
  const areSameRows = [one, other].every(({ rule }) => rule.rows.length === rowsOfBoth(one, other).length);
  return areSameRows && (covers(one, other) || covers(other, one));
}

/** When one sentence can say two steps that have the same reason. */
const ARE_ALIKE: Partial<Record<Reason, (one: Step, other: Step) => boolean>> = {
  'no-key-pegs': onTwoRowsAtMost,
  'no-correct-pegs': onTwoRowsAtMost,
  'would-be-misplaced': (one, other) => onOneRow(one, other) && [...one.claims, ...other.claims].every(isOut),
  'must-be-correct': (one, other) => onOneRow(one, other) && [one, other].every(hasOnlyFinds),
  'key-pegs-explained': withinFullSum,
  'misses-explained': withinFullSum,
  'slots-filled': withinFullSum,
  'slot-needs-color': (one, other) =>
    new Set([...one.cited, ...other.cited].flat().filter((claim) => !isOut(claim))).size <= 3,
};

/** One step that does the work of two, if they are alike. */
export function join(first: Candidate, second: Candidate): Applied | undefined {
  if (!('rule' in first.inference && 'rule' in second.inference)) return undefined;
  const one = { ...first.inference, cited: first.cited };
  const other = { ...second.inference, cited: second.cited };
  const { reason } = one.rule;
  if (reason !== other.rule.reason || one.clash || other.clash || !ARE_ALIKE[reason]?.(one, other)) return undefined;
  if (one.claims.length === 0 || other.claims.length === 0) return undefined;
  return {
    ...first.inference,
    rule: { ...(one.premises.length < other.premises.length ? other : one).rule, rows: rowsOfBoth(one, other) },
    premises: [...new Set([...one.premises, ...other.premises])],
    claims: [...new Set([...one.claims, ...other.claims])],
  };
}

function hasOnlyFinds({ premises }: Step): boolean {
  return premises.every((premise) => premise.kind === 'atLeast' && premise.count === 1);
}

function rowsOfBoth(one: Step, other: Step) {
  return inBoardOrder([...one.rule.rows, ...other.rule.rows]);
}
