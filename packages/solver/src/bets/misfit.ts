import { at } from '../deduction/claim.ts';
import { conditionOf } from '../deduction/condition.ts';
import { countSteps, type ProofStep } from '../deduction/proof.ts';
import { findEvidence } from '../deduction/evidence.ts';
import type { Cell } from '../deduction/notes.ts';
import { prove } from '../deduction/prover.ts';
import { keyPegs, type Row } from '../deduction/row.ts';
import type { Study } from '../deduction/study.ts';
import { colorsOf, feedbackFrom, openSlots, pegsOf, type Draft } from './draft.ts';

/** Why no code that fits has all the pegs of a draft. */
export type Misfit =
  | { readonly kind: 'repeat'; readonly rows: readonly []; readonly color: number }
  | { readonly kind: Miscount; readonly rows: readonly [Row] }
  | {
      readonly kind: 'dead-end';
      readonly rows: readonly Row[];
      /** As few of the draft's pegs as the rows object to. */
      readonly pegs: readonly Cell[];
      /** From those pegs to something impossible, if that is a short way. */
      readonly steps: readonly ProofStep[];
    };

/** What counting one row shows, the easiest to see first. */
const MISCOUNTS = ['too-many', 'too-many-correct', 'too-few', 'too-few-correct'] as const;

export type Miscount = (typeof MISCOUNTS)[number];

const WORK = 200_000;
const MOST_STEPS = 4;

/** For a draft that cannot be completed. */
export function findMisfit(study: Study, draft: Draft): Misfit {
  const { rules, rows, findCode } = study;
  const color = colorsOf(pegsOf(draft)).find((one, place, all) => all.indexOf(one) < place);
  if (!rules.repeats && color !== undefined) return { kind: 'repeat', rows: [], color };
  for (const kind of MISCOUNTS) {
    const row = rows.find((one) => miscounts(draft, one)[kind]);
    if (row) return { kind, rows: [row] };
  }

  const claimsOf = (some: readonly Cell[]) => some.map((peg) => at(peg.color, peg.slot));
  let pegs = pegsOf(draft);
  for (const peg of pegs) {
    const others = pegs.filter((other) => other !== peg);
    if (!findCode(rows, ...claimsOf(others).map(conditionOf)).code) pegs = others;
  }
  const given = claimsOf(pegs);
  const evidence = findEvidence(findCode, rows, ...given.map(conditionOf))[0]!;
  const proof = prove({ rules, rows: evidence, aim: 'impossible', given, upTo: 3, allowance: { left: WORK } });
  const isShort = proof.isComplete && countSteps(proof.steps) <= MOST_STEPS;
  return { kind: 'dead-end', rows: evidence, pegs, steps: isShort ? proof.steps : [] };
}

function miscounts(draft: Draft, row: Row): Record<Miscount, boolean> {
  const [given, open] = [feedbackFrom(draft, row), openSlots(draft).length];
  return {
    'too-many': keyPegs(given) > keyPegs(row),
    'too-many-correct': given.correct > row.correct,
    'too-few': keyPegs(given) + open < keyPegs(row),
    'too-few-correct': given.correct + open < row.correct,
  };
}
