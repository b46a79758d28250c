import { placedPegs, type Draft } from '../bets/draft.ts';
import type { Choice, Question } from '../bets/question.ts';
import { at, isOut, out, placedBy, type Claim } from '../deduction/claim.ts';
import { claimsOf } from '../deduction/limit.ts';
import { comparedSlots, type Mark } from '../deduction/marks.ts';
import { easySteps } from '../deduction/next-step.ts';
import type { RuleStep } from '../deduction/proof.ts';
import { numbersOf } from '../deduction/row.ts';
import type { Study } from '../deduction/study.ts';
import { askToDeduce } from '../words/bets.ts';
import { tellSteps } from '../words/proof/steps.ts';
import type { Reply } from './hint.ts';

export interface Deduction {
  readonly claims: readonly Claim[];
  readonly ask: Reply;
  readonly answer: Reply;
}

/** An easy step that the player has missed, and can take with one tap. */
export function findDeduction(study: Study, known: readonly Claim[], draft: Draft): Deduction | undefined {
  // A question states no premise, so each must be in sight: as a peg that is struck out, or one in the draft.
  const isOnShow = (claim: Claim) => isOut(claim) || (claim.kind === 'at' && draft[claim.slot] === claim.color);
  for (const proved of easySteps(study, known)) {
    const question = proved.cited.flat().every(isOnShow) && questionFor(study, proved, known, draft);
    if (!question) continue;
    const { technique, claims } = proved;
    const read = technique === 'one-swap' ? proved.rows : proved.rows.toSorted((a, b) => a.number - b.number);
    const rows = numbersOf(read);
    const marks = read.flatMap((row) =>
      (comparedSlots(row, proved) ?? []).map((slot): Mark => ({ row: row.number, slot: slot + 1, is: 'look' })),
    );
    const text = askToDeduce(question, technique, read);
    const step = tellSteps(study.rules, study.allRows, [proved])[0]!;
    return {
      claims,
      ask: { kind: 'ask', text, rows, question, technique, marks },
      answer: { kind: 'step', text: step.text, rows, step, told: step.claims },
    };
  }
  return undefined;
}

function questionFor(study: Study, step: RuleStep, known: readonly Claim[], draft: Draft): Question | undefined {
  if (step.technique === 'one-swap')
    return placedBy(step.claims).length > 0 ? { kind: 'swaps', choices: [] } : undefined;
  const pegs = step.rows.flatMap((row) =>
    placedPegs(row.guess)
      .filter(({ slot, color }) => !known.includes(out(color)) && (comparedSlots(row, step)?.includes(slot) ?? true))
      .map((peg): Choice => ({ ...peg, row: row.number, to: [] })),
  );
  const staying = pegs.filter(({ slot }) => draft[slot] === null).map((peg) => ({ ...peg, to: [peg.slot] }));
  if (staying.some(({ color, slot }) => step.claims.includes(at(color, slot))))
    return { kind: 'stays', choices: staying };

  const colors = step.claims.filter(isOut).map(({ color }) => color);
  if (!pegs.some(({ color }) => colors.includes(color))) return undefined;
  // A color that is out for another reason would be neither a right answer nor a wrong one.
  const truths = study.limits.flatMap((limit) => claimsOf(study.rules, limit));
  const choices = pegs.filter(({ color }) => colors.includes(color) || !truths.includes(out(color)));
  return { kind: 'out', choices, out: colors };
}
