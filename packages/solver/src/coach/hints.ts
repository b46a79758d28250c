import { colorNoun, type Clue, type Phrase, type Rules } from '@codebreaker/engine';
import { countCandidates } from '../codes/candidates.ts';
import { claimsOf, limitOf, type Statement } from '../deduction/limit.ts';
import { firstStep, nextStep } from '../deduction/next-step.ts';
import { checkNotes, type Cell, type Notes } from '../deduction/notes.ts';
import { rowsRead } from '../deduction/proof.ts';
import { numbersOf } from '../deduction/row.ts';
import { Study } from '../deduction/study.ts';
import { dodgersAnswer } from '../codes/dodge.ts';
import { noCodeFits } from '../solver-error.ts';
import { describeAdvice, describeRemaining } from '../words/commentary.ts';
import { adviseAgainstDodger } from '../words/opponents.ts';
import { doubtNotes, NOTHING_YET, pointTo, sumUp } from '../words/proof/nudges.ts';
import { proseOf, tellSteps, type Step } from '../words/proof/steps.ts';
import type { WordOptions } from '../words/vocabulary.ts';
import { advise } from './advice.ts';
import { nextFact, type Fact } from './facts.ts';

/** Plain JSON, which can be stored and shown again without the solver. */
export interface Hint {
  /**
   * `look` says where to look, `step` takes a step, `note` doubts the player's notes, and `done` says that no step is
   * left. `fact` comes only from `nextHint`.
   */
  readonly kind: 'count' | 'fact' | 'guess' | 'look' | 'step' | 'note' | 'done';
  /** How many rows had been played when it was given. */
  readonly row: number;
  readonly text: Phrase;
  readonly fact?: Fact;
  /** The rows that it speaks of, counted from 1. */
  readonly rows?: number[];
  readonly step?: Step;
  /** The steps that this one builds on and that the player seemed to have taken already. */
  readonly recap?: string[];
  /** All that the step and its recap prove. */
  readonly told?: Statement[];
  /** The notes that the rows do not bear out. */
  readonly notes?: Cell[];
}

export interface HintRequest extends WordOptions {
  /** Help with reasoning, how many codes fit, or the best guess. */
  readonly ask: 'step' | 'count' | 'guess';
  /** The hints so far in this game, so that nothing is told twice. */
  readonly given?: readonly Hint[];
  /** The player's notes: for each slot, the colors ruled out of it. */
  readonly ruledOut?: Notes;
  /** Whether the codemaker is the dodger, against which no guess wins by chance. */
  readonly dodging?: boolean;
  /** The rows are a puzzle's, not the player's guesses. The hints follow its easiest proof, and point before each step. */
  readonly puzzle?: boolean;
}

/** A handful, which a player can hope to tell apart by reasoning. */
const FEW_CODES = 6;

/** On each row the first request for a step says where to look, and each one after that takes a step. */
export function giveHint(rules: Rules, clues: readonly Clue[], request: HintRequest): Hint {
  const row = clues.length;
  if (request.ask === 'guess') return { kind: 'guess', row, text: bestGuess(rules, clues, request) };
  const remaining = countCandidates(rules, clues);
  if (request.ask === 'count') return { kind: 'count', row, text: [describeRemaining(remaining)] };
  if (remaining === 0) throw noCodeFits();
  if (row === 0) return { kind: 'done', row, text: [NOTHING_YET] };
  return { row, ...reason(new Study(rules, clues), request, remaining) };
}

function bestGuess(rules: Rules, clues: readonly Clue[], request: HintRequest): Phrase {
  const advice = advise(rules, clues, request);
  if (!request.dodging) return describeAdvice(advice);
  return adviseAgainstDodger(advice.best, advice.remaining, dodgersAnswer(rules, clues, advice.best).size);
}

function reason(study: Study, request: HintRequest, remaining: number): Omit<Hint, 'row'> {
  const { rules, board } = study;
  const { given = [], ruledOut = [], puzzle = false } = request;
  const onThisRow = given.filter(({ row }) => row === board.length);

  const { sound, unfounded } = checkNotes(study, ruledOut);
  const doubted = onThisRow.flatMap(({ notes = [] }) => notes);
  const notes = unfounded.filter(
    (cell) => !doubted.some(({ slot, color }) => slot === cell.slot && color === cell.color),
  );
  if (notes.length > 0) return { kind: 'note', text: [doubtNotes(rules, ruledOut, notes, remaining === 1)], notes };

  const told = given.flatMap(({ told = [] }) => told).flatMap((claim) => claimsOf(rules, limitOf(rules, claim)));
  const [known, areFewLeft] = [[...sound, ...told], remaining <= FEW_CODES];
  const next = puzzle ? firstStep(study, known) : nextStep(study, known, areFewLeft);
  if (!next) return { kind: 'done', text: [sumUp(rules, study.limits, areFewLeft)] };

  const rows = numbersOf(rowsRead([next.step]));
  const isPointer = (hint: Hint) => hint.kind === 'look' && (!puzzle || String(hint.rows) === String(rows));
  const hasPointed = (puzzle ? given.slice(-1) : onThisRow).some(isPointer);
  if (!hasPointed) return { kind: 'look', text: [pointTo(rules, next.step, request)], rows };
  const steps = tellSteps(rules, [...next.skipped, next.step], request);
  return {
    kind: 'step',
    text: [proseOf(steps.slice(-1))],
    rows,
    step: steps.at(-1),
    recap: steps.slice(0, -1).map((step) => proseOf([step])),
    told: steps.flatMap(({ claims }) => claims),
  };
}

/**
 * Each request on a row gives away more: how many codes fit, then a fact with its whole proof, then the best guess.
 * `given` holds the hints so far in this game, so that no fact is told twice.
 */
export function nextHint(rules: Rules, clues: readonly Clue[], given: readonly Hint[]): Hint {
  const row = clues.length;
  const asked = given.filter((hint) => hint.row === row).length;
  if (asked !== 1) return giveHint(rules, clues, { ask: asked === 0 ? 'count' : 'guess' });

  const shown = given.flatMap((hint) => hint.fact ?? []);
  const fact = nextFact(rules, clues, shown);
  const nothing =
    row === 0
      ? 'With no rows yet, nothing is proved.'
      : `The rows prove nothing new about any one ${colorNoun(rules)} or slot.`;
  return { kind: 'fact', row, text: [fact?.text ?? nothing], fact };
}
