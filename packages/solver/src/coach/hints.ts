import type { Clue, Code, Phrase, Rules } from '@codebreaker/engine';
import { chooseOpening } from '../bets/aim.ts';
import { pegsNotIn, pegsOf, requireDraft, withPegs, type Draft } from '../bets/draft.ts';
import { countCandidates, listCandidates } from '../codes/candidates.ts';
import { placedBy, type Claim } from '../deduction/claim.ts';
import { claimsOf, limitOf, type Statement } from '../deduction/limit.ts';
import type { Mark } from '../deduction/marks.ts';
import { firstStep, nextStep } from '../deduction/next-step.ts';
import { checkNotes, rowsAgainst, type Cell, type Notes } from '../deduction/notes.ts';
import { rowsRead, type ProofStep } from '../deduction/proof.ts';
import { numbersOf } from '../deduction/row.ts';
import { Study } from '../deduction/study.ts';
import { noCodeFits } from '../solver-error.ts';
import { offerOpening } from '../words/bets/frame.ts';
import { describeRemaining } from '../words/commentary.ts';
import { doubtNotes, pointTo, sumUp } from '../words/proof/nudges.ts';
import { proseOf, tellSteps, type Step } from '../words/proof/steps.ts';
import type { SplitPicture } from '../words/splits.ts';
import type { WordOptions } from '../words/vocabulary.ts';
import { bestGuessHint } from './best-guess.ts';
import { buildGuess, type Progress } from './build-guess.ts';

/** Plain JSON, which can be stored and shown again without the solver. */
export interface Hint {
  /**
   * `note` doubts the player's notes, and `misfit` objects to their draft. `look` says where to look, and `step` proves
   * something. `bet` adds a piece to a guess, and proves nothing. `whole` accepts a draft that needs no
   * more pegs, and `done` has nothing to add.
   */
  readonly kind: 'count' | 'guess' | 'note' | 'misfit' | 'look' | 'step' | 'bet' | 'whole' | 'done';
  /** How many rows had been played when it was given. */
  readonly row: number;
  readonly text: Phrase;
  /** The rows that it speaks of, counted from 1. */
  readonly rows?: number[];
  readonly step?: Step;
  /** All that the step proves. */
  readonly told?: Statement[];
  /** The notes that the rows do not bear out. */
  readonly notes?: Cell[];
  /** Which piece of a bet it is, counted from 1. */
  readonly piece?: { readonly number: number; readonly of: number };
  /** The working behind the text, for a player who wants to check it. */
  readonly because?: string[];
  /** Which pegs of the rows would earn which key pegs, if the bet so far were right. */
  readonly marks?: Mark[];
  /** How the best guess splits the codes that fit, beside the player's own if the draft is full. */
  readonly splits?: SplitPicture;
  /** The guess as far as it is built, for the player's form. */
  readonly draft?: Draft;
  /** The finished guess, which fits every row. */
  readonly guess?: Code;
  /** For the next request: the guess being built, and the last draft that the player made. */
  readonly plan?: { readonly aim: Code; readonly heard?: Draft };
}

export interface HintRequest extends WordOptions {
  /** Help toward a guess, how many codes fit, or the best guess. */
  readonly ask: 'step' | 'count' | 'guess';
  /** The hints so far in this game, so that nothing is told twice. */
  readonly given?: readonly Hint[];
  /** The player's notes: for each slot, the colors ruled out of it. */
  readonly ruledOut?: Notes;
  /** The player's half-built guess. Unless it has a peg that is new to the coach, the hints go on from their own. */
  readonly draft?: Draft;
  /** Whether the codemaker is the dodger, against which no guess wins by chance. */
  readonly dodging?: boolean;
  /** The rows are a puzzle's, not the player's guesses. The hints follow its easiest proof, and point before each step. */
  readonly puzzle?: boolean;
}

type Said = Omit<Hint, 'row'>;

/** Requests for a step lead to a guess that fits every row: by a few easy deductions, and then by a bet. */
export function giveHint(rules: Rules, clues: readonly Clue[], request: HintRequest): Hint {
  const row = clues.length;
  if (request.ask === 'guess') return { kind: 'guess', row, ...bestGuessHint(rules, clues, request) };
  if (request.ask === 'count') return { kind: 'count', row, text: [describeRemaining(countCandidates(rules, clues))] };
  if (row > 0) return { row, ...reason(new Study(rules, clues), request) };
  const guess = chooseOpening(rules, requireDraft(rules, request.draft));
  return { kind: 'done', row, text: offerOpening(guess), draft: guess, guess };
}

function reason(study: Study, request: HintRequest): Said {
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
    return { kind: 'note', text: [text], rows: numbersOf(against), notes };
  }

  const known = [...sound, ...given.flatMap((hint) => toldBy(rules, hint))];
  return request.puzzle ? helpWithPuzzle(study, request, known) : helpWithGame(study, request, known, onThisRow);
}

function helpWithPuzzle(study: Study, request: HintRequest, known: readonly Claim[]): Said {
  const next = firstStep(study, known);
  if (!next) return { kind: 'done', text: [sumUp(study.rules, study.limits)] };
  const pointer = point(study.rules, next, request);
  const last = request.given?.at(-1);
  return last?.kind === 'look' && String(last.rows) === String(pointer.rows) ? take(study, next, request) : pointer;
}

function helpWithGame(study: Study, request: HintRequest, known: readonly Claim[], onThisRow: readonly Hint[]): Said {
  const { rules } = study;
  const progress = progressOf(study, request, known, onThisRow);
  // A player with an idea of their own, or halfway through a bet, is past the deductions.
  const isBuilding = progress.isOwn || progress.last?.plan !== undefined;
  const told = onThisRow.filter(({ kind }) => kind === 'step').map((hint) => toldBy(rules, hint));
  const next = !isBuilding && nextStep(study, known, told);
  if (!next) return buildGuess(progress);
  if (!onThisRow.some(({ kind }) => kind === 'look')) return point(rules, next, request);
  const draft = withPegs(progress.draft, placedBy([...known, ...next.claims]));
  return { ...take(study, next, request), ...(placedBy(next.claims).length > 0 && { draft }) };
}

function progressOf(study: Study, request: HintRequest, known: readonly Claim[], onThisRow: readonly Hint[]): Progress {
  const last = onThisRow.findLast(({ draft }) => draft);
  const [theirs, ours] = [requireDraft(study.rules, request.draft), requireDraft(study.rules, last?.draft)];
  // A caller may send the same draft every time, and must still get to a guess.
  const isUnchanged = String(theirs) === String(last?.plan?.heard);
  const isOwn = !isUnchanged && pegsNotIn(theirs, withPegs(ours, placedBy(known))).length > 0;
  const draft = isOwn ? theirs : isUnchanged ? ours : withPegs(ours, pegsOf(theirs));
  return { study, request, known, last, draft, isOwn };
}

function toldBy(rules: Rules, { told = [] }: Hint): Claim[] {
  return told.flatMap((statement) => claimsOf(rules, limitOf(rules, statement)));
}

function point(rules: Rules, step: ProofStep, options: WordOptions): Said {
  return { kind: 'look', text: [pointTo(rules, step, options)], rows: numbersOf(rowsRead([step])) };
}

function take({ rules, allRows }: Study, proved: ProofStep, options: WordOptions): Said {
  const step = tellSteps(rules, allRows, [proved], options)[0]!;
  return { kind: 'step', text: [proseOf([step])], rows: numbersOf(rowsRead([proved])), step, told: step.claims };
}
