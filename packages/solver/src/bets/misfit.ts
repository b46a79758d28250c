import { at } from '../deduction/claim.ts';
import { conditionOf } from '../deduction/condition.ts';
import { findEvidence } from '../deduction/evidence.ts';
import type { Row } from '../deduction/row.ts';
import type { Study } from '../deduction/study.ts';
import { pegsOf, type Draft } from './draft.ts';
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
  const pegs = pegsOf(draft);
  const repeated = pegs.find(({ color, slot }) => draft.indexOf(color) < slot);
  if (!rules.repeats && repeated) return { kind: 'repeat', rows: [], color: repeated.color };

  // A row that one peg offends is the easiest to check.
  const objecting = rows.filter((row) => tallyOf(row, draft).verdict === 'objects');
  const row = objecting.find((one) => tallyOf(one, draft).blamed.length === 1) ?? objecting[0];
  if (row) return { kind: 'miscount', rows: [row] };

  const conditions = pegs.map(({ color, slot }) => conditionOf(at(color, slot)));
  if (findCode(rows, ...conditions).code) return undefined;
  return { kind: 'dead-end', rows: findEvidence(findCode, rows, ...conditions)[0]! };
}
