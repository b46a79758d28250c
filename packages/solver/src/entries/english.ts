import type { Clue, Code, Phrase, Rules } from '@codebreaker/engine';
import {
  inWords,
  partsOf,
  textOf,
  type InWords,
  type Part,
  type Sentence,
  type Vocabulary,
} from '@codebreaker/messages';
import type { GameOptions } from '../grading/grade-game.ts';
import { sumInALine } from '../words/review-sum.ts';
import * as coach from './coach.ts';

// The coach for a program: each sentence is English text or, where docs/library.md says so, a phrase.

export interface WordOptions {
  /** `pegs` unless given. */
  readonly vocabulary?: Vocabulary;
}

/** Data in words, with some of its fields replaced. */
type English<Data, Replaced> = Omit<InWords<Data>, keyof Replaced> & Readonly<Replaced>;
type Proved<Data> = Data extends unknown ? English<Data, { steps: Step[] }> : never;

export interface Step extends Omit<InWords<coach.Step>, 'steps'> {
  readonly lead: Phrase;
  readonly steps?: Step[];
}
export type Advice = English<coach.Advice, { why: Phrase }>;
export type Conflict = Proved<coach.Conflict>;
export type Contradiction = Proved<coach.Contradiction>;
export type Fact = Proved<coach.Fact>;
export type Explanation = English<coach.Explanation, { steps: Step[]; outcome: Phrase }>;
export type Hint = English<coach.Hint, { text: Phrase; step?: Step }>;
type Lesson = English<NonNullable<coach.ReviewRow['lesson']>, { text: Phrase }>;
export type ReviewRow = English<coach.ReviewRow, { why?: Phrase; lesson?: Lesson }>;
export type Review = English<coach.Review, { rows: readonly ReviewRow[] }>;

function phraseOfParts(parts: readonly Part[]): Phrase {
  return parts.flatMap((part): Phrase => {
    if (typeof part === 'string') return [part];
    if ('tag' in part) return phraseOfParts(part.parts);
    return ['code' in part ? part.code : part];
  });
}

const phraseOf = (sentence: Sentence, words?: WordOptions) => phraseOfParts(partsOf(sentence, words?.vocabulary));

/** What a step stresses is its conclusion, so its lead is all that comes before. */
function stepOf(step: coach.Step, words?: WordOptions): Step {
  const { steps, ...own } = step;
  const parts = partsOf(step.closing ?? step.text, words?.vocabulary);
  const stressed = parts.findIndex((part) => typeof part === 'object' && 'tag' in part);
  return {
    ...inWords(own, words?.vocabulary),
    lead: phraseOfParts(parts.slice(0, stressed)),
    ...(steps && { steps: steps.map((inner) => stepOf(inner, words)) }),
  };
}

function proved<Data extends { readonly steps: coach.Step[] }>(data: Data, words?: WordOptions) {
  return { ...inWords(data, words?.vocabulary), steps: data.steps.map((step) => stepOf(step, words)) };
}

export function advise(rules: Rules, clues: readonly Clue[], options?: coach.AdviceOptions & WordOptions): Advice {
  const advice = coach.advise(rules, clues, options);
  return { ...advice, why: phraseOf(advice.why, options) };
}

export function explain(
  rules: Rules,
  clues: readonly Clue[],
  options?: coach.ExplainOptions & WordOptions,
): Explanation {
  const explanation = coach.explain(rules, clues, options);
  return { ...proved(explanation, options), outcome: phraseOf(explanation.outcome, options) };
}

export function findConflict(rules: Rules, clues: readonly Clue[], words?: WordOptions): Conflict | undefined {
  const conflict = coach.findConflict(rules, clues);
  return conflict && proved(conflict, words);
}

export function findContradiction(
  rules: Rules,
  clues: readonly Clue[],
  guess: Code,
  words?: WordOptions,
): Contradiction | undefined {
  const contradiction = coach.findContradiction(rules, clues, guess);
  return contradiction && proved(contradiction, words);
}

export function findFacts(rules: Rules, clues: readonly Clue[], words?: WordOptions): Fact[] {
  return coach.findFacts(rules, clues).map((fact) => proved(fact, words));
}

export function giveHint(rules: Rules, clues: readonly Clue[], request: coach.HintRequest & WordOptions): Hint {
  const { text, step, ...hint } = coach.giveHint(rules, clues, request);
  return {
    ...inWords(hint, request.vocabulary),
    text: phraseOf(text, request),
    ...(step && { step: stepOf(step, request) }),
  };
}

export function review(
  rules: Rules,
  secret: Code,
  guesses: readonly Code[],
  options?: GameOptions & WordOptions,
): Review {
  const graded = coach.review(rules, secret, guesses, options);
  const rows = graded.rows.map(({ why, lesson, ...row }) => ({
    ...row,
    ...(why && { why: phraseOf(why, options) }),
    ...(lesson && { lesson: { ...inWords(lesson, options?.vocabulary), text: phraseOf(lesson.text, options) } }),
  }));
  return { ...graded, rows };
}

export const describeSum = (graded: Review): string => textOf(sumInALine(graded));

export const listTechniques = (words?: WordOptions) => inWords(coach.listTechniques(), words?.vocabulary);
