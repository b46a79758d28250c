import type { Clue, Rules } from '@codebreaker/engine';
import { pegsOf } from '@codebreaker/engine/code';
import { say } from '@codebreaker/messages';
import { chooseOpening } from '../bets/aim.ts';
import { requireDraft } from '../bets/draft.ts';
import { countCandidates, listCandidates } from '../codes/candidates.ts';
import type { Claim } from '../deduction/claim.ts';
import { claimsOf, limitOf } from '../deduction/limit.ts';
import { checkNotes, rowsAgainst } from '../deduction/notes.ts';
import { rowsRead } from '../deduction/proof.ts';
import { numbersOf } from '../deduction/row.ts';
import { Study } from '../deduction/study.ts';
import { noCodeFits } from '../solver-error.ts';
import { describeRemaining } from '../words/merits.ts';
import { doubtNotes, pointTo, sumUp } from '../words/proof/nudges.ts';
import { proseOf, tellSteps } from '../words/proof/steps.ts';
import { bestGuessHint } from './best-guess.ts';
import { buildGuess } from './build-guess.ts';
import type { Hint, HintRequest, Reply } from './hint.ts';
import { easiestProof } from '../deduction/easiest-proof.ts';

/** Requests for a step lead to a guess that fits every row. Each asks a question, or answers the one that is open. */
export function giveHint(rules: Rules, clues: readonly Clue[], request: HintRequest): Hint {
  const row = clues.length;
  if (request.ask === 'guess') return { kind: 'guess', row, ...bestGuessHint(rules, clues, request) };
  if (request.ask === 'count') return { kind: 'count', row, text: describeRemaining(countCandidates(rules, clues)) };
  if (row > 0) return { row, ...reason(new Study(rules, clues), request) };
  const guess = chooseOpening(rules, requireDraft(rules, request.draft));
  return { kind: 'done', row, text: say('coach.opening', { guess: pegsOf(rules, guess) }), draft: guess, guess };
}

function reason(study: Study, request: HintRequest): Reply {
  const { rules, allRows } = study;
  const { given = [], ruledOut = [] } = request;
  const fitting = listCandidates(rules, allRows, 2).length;
  if (fitting === 0) throw noCodeFits();
  const onThisRow = given.filter(({ row }) => row === allRows.length);

  const { sound, unfounded } = checkNotes(study, ruledOut);
  const doubted = onThisRow.flatMap(({ notes = [] }) => notes);
  const notes = unfounded.filter(
    (cell) => !doubted.some(({ slot, color }) => slot === cell.slot && color === cell.color),
  );
  if (notes.length > 0) {
    const against = request.puzzle ? [] : rowsAgainst(study, ruledOut);
    const text = doubtNotes(rules, ruledOut, notes, { areFalse: fitting === 1, against });
    return { kind: 'note', text, rows: numbersOf(against), notes };
  }

  const told = given.flatMap((hint) => hint.told ?? []).flatMap((one) => claimsOf(rules, limitOf(rules, one)));
  const known = [...sound, ...told];
  return request.puzzle ? helpWithPuzzle(study, request, known) : buildGuess(study, request, known, onThisRow);
}

function helpWithPuzzle(study: Study, request: HintRequest, known: readonly Claim[]): Reply {
  const { rules, allRows } = study;
  const [next] = easiestProof(study, 5, known).steps;
  if (!next) return { kind: 'done', text: sumUp(rules, study.limits) };
  const rows = numbersOf(rowsRead([next]));
  const last = request.given?.at(-1);
  const hasLooked = last?.kind === 'look' && String(last.rows) === String(rows);
  if (!hasLooked) return { kind: 'look', text: pointTo(rules, next), rows };
  const step = tellSteps(rules, allRows, [next])[0]!;
  return { kind: 'step', text: proseOf([step]), rows, step, told: step.claims };
}
