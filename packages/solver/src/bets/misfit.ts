import { at } from '../deduction/claim.ts';
import { conditionOf } from '../deduction/condition.ts';
import { findEvidence } from '../deduction/evidence.ts';
import type { Cell } from '../deduction/notes.ts';
import type { Row } from '../deduction/row.ts';
import type { Study } from '../deduction/study.ts';
import { placedPegs, type Draft } from './draft.ts';
import { tallyOf } from './tally.ts';

/** Why no code that fits has all the pegs of a draft. */
export type Misfit =
  | { readonly kind: 'repeat'; readonly rows: readonly []; readonly color: number }
  /** Counting along shows it. */
  | { readonly kind: 'miscount'; readonly rows: readonly [Row] }
  /** No row objects yet, but the open slots cannot be filled to suit these. */
  | { readonly kind: 'dead-end'; readonly rows: readonly Row[] };

/** Nothing if the draft can be completed. */
export function findMisfit(study: Study, draft: Draft): Misfit | undefined {
  const { rules, rows, findCode } = study;
  const pegs = placedPegs(draft);
  const repeated = pegs.find(({ color, slot }) => draft.indexOf(color) < slot);
  if (!rules.repeats && repeated) return { kind: 'repeat', rows: [], color: repeated.color };

  // A row that one peg offends is the easiest to check.
  const objecting = rows.filter((row) => tallyOf(row, draft).verdict === 'objects');
  const row = objecting.find((one) => tallyOf(one, draft).blamed.length === 1) ?? objecting[0];
  if (row) return { kind: 'miscount', rows: [row] };

  const conditions = conditionsOf(pegs);
  if (findCode(rows, ...conditions).code) return undefined;
  return { kind: 'dead-end', rows: findEvidence(findCode, rows, ...conditions)[0]! };
}

const conditionsOf = (pegs: readonly Cell[]) => pegs.map(({ color, slot }) => conditionOf(at(color, slot)));

/** The pegs to take out of a misfit: one, if that will do, and as far as possible none that were `accepted` before. */
export function pegsToChange({ rows, findCode }: Study, draft: Draft, accepted: Draft = []): Cell[] {
  const isOld = ({ slot, color }: Cell) => Number(accepted[slot] === color);
  const pegs = placedPegs(draft).sort((one, other) => isOld(other) - isOld(one));
  const canKeep = (some: readonly Cell[]) => findCode(rows, ...conditionsOf(some)).code !== undefined;
  const culprit = pegs.findLast((peg) => canKeep(pegs.filter((other) => other !== peg)));
  if (culprit) return [culprit];
  const kept = pegs.reduce<Cell[]>((some, peg) => (canKeep([...some, peg]) ? [...some, peg] : some), []);
  return pegs.filter((peg) => !kept.includes(peg));
}
