import { fits, type Clue, type Code } from '@codebreaker/engine';
import type { PuzzleRows } from '@codebreaker/engine/ids/puzzle-id';
import { say, sentences, type Sentence } from '@codebreaker/messages';
import type { Hint, Step, Technique } from '@codebreaker/solver/coach';
import type { Draft } from '@codebreaker/solver/bets/draft';
import type { Question } from '@codebreaker/solver/bets/question';
import type { Example } from '@codebreaker/solver/coach/course/examples';
import type { Remark } from '@codebreaker/solver/coach/course/lesson';
import { listPlaced } from '@codebreaker/solver/words/lists';
import { isOneSwapAway } from '@codebreaker/solver/words/proof/two-rows';
import type { SplitPicture } from '@codebreaker/solver/words/splits';
import { placedBy, ruledOutBy, type Statement } from './claims.ts';
import { drawingOf, type Drawing } from './marks.ts';

/** One screen of a hint, a proof or a lesson: a few words, and what to draw on the rows. */
export interface Slide extends PuzzleRows {
  /** The part of a lesson that it belongs to. */
  readonly heading?: Sentence;
  readonly title?: Sentence;
  readonly tone?: 'right' | 'wrong';
  readonly text: Sentence;
  readonly drawing: Drawing;
  /** The row being made. */
  readonly draft?: Draft;
  /** What the player can answer. After a wrong answer, `again` repeats it. */
  readonly question?: Question;
  readonly again?: Sentence;
  /** The pegs of the draft that have to change. */
  readonly wrong?: Hint['wrong'];
  readonly technique?: Technique;
  /** The step of a proof that it shows, and those of its suppositions that are open, the outermost first. */
  readonly step?: Step;
  readonly within?: readonly Step[];
  /** All that holds here, what is only supposed included, and the pegs that are proved. */
  readonly known?: readonly Statement[];
  readonly proved?: Draft;
  readonly swaps?: readonly Swap[];
  readonly picture?: SplitPicture;
  /** A guess that can be put in the form. */
  readonly best?: Code;
}

/** A row with two of its pegs swapped, and whether that can be the code. */
export interface Swap {
  readonly code: Code;
  readonly slots: readonly [number, number];
  readonly fits: boolean;
  /** The row that it does not fit, unless it is what is known that rules it out. */
  readonly objector?: number;
}

/** A slide for each step. A supposition has two: where it opens, and where it closes. */
function slidesOfSteps(position: PuzzleRows, steps: readonly Step[], told: readonly Statement[] = []): Slide[] {
  const { rules, clues } = position;

  function walk(some: readonly Step[], before: readonly Statement[], within: readonly Step[], sure?: Draft): Slide[] {
    let known = before;
    return some.flatMap((step) => {
      const inside = step.suppose ? suppose(step, known, within, sure ?? placedBy(rules, known)) : [];
      known = [...known, ...step.claims];
      const drawing = { ...drawingOf(step), isSupposed: within.length > 0 };
      const proved = sure ?? placedBy(rules, known);
      return [...inside, { rules, clues, ...wordsOf(position, step), drawing, step, within, known, proved }];
    });
  }

  function suppose(step: Step, before: readonly Statement[], within: readonly Step[], proved: Draft): Slide[] {
    const known = [...before, step.suppose!];
    const drawing = { marks: step.supposedMarks, isSupposed: true };
    // What it lights in the grid is what it supposes.
    const opening = { ...step, claims: [step.suppose!], premises: undefined };
    const first = { rules, clues, title: step.title, text: step.text, drawing, step: opening, within, known, proved };
    return [first, ...walk(step.steps!, known, [...within, step], proved)];
  }

  return walk(steps, told, []);
}

/** The code as far as it is known stands in the row being made. The last slide is the outcome. */
export function slidesOfProof(position: PuzzleRows, proof: { steps: readonly Step[]; outcome: Sentence }): Slide[] {
  const { rules, clues } = position;
  const slides = slidesOfSteps(position, proof.steps).map((slide) => ({
    ...slide,
    draft: placedBy(rules, slide.known!),
  }));
  const { known, draft } = slides.at(-1) ?? {};
  return [...slides, { rules, clues, text: proof.outcome, drawing: {}, known, draft, proved: draft }];
}

/** `told` is all that the hints before it have proved. */
export function slidesOfHint(position: PuzzleRows, hint: Hint, told: readonly Statement[]): Slide[] {
  const { rules, clues } = position;
  const { kind, praise, text, rows = [], technique, question, step, draft, splits, best } = hint;
  const verdict = praise && ({ title: praise, tone: 'right' } as const);
  if (step) return slidesOfSteps(position, [step], told).map((slide) => ({ ...slide, draft, ...verdict }));

  const slide = { rules, clues, text, draft, known: told, question, picture: splits, best, ...verdict };
  if (kind === 'misfit') return [{ ...slide, tone: 'wrong', wrong: hint.wrong, drawing: { marked: rows } }];
  if (!technique) return [{ ...slide, drawing: { marked: rows } }];
  const drawing = drawingOf({ rows, technique, marks: hint.marks! });
  return [{ ...slide, technique, drawing, swaps: swapsOf(position, technique, rows, []) }];
}

/** What a lesson says of some rows. */
export function slidesOfRemarks({ rules, clues }: PuzzleRows, remarks: readonly Remark[]): Slide[] {
  return remarks.map(({ title, tone, text, rows, tried, draft, picture }) => {
    return { rules, clues, title, tone, text, draft, picture, drawing: { marked: rows, tried } };
  });
}

export function slidesOfLesson(examples: readonly Example[]): Slide[] {
  return examples.flatMap((example, at) => {
    const slides = example.proof ? slidesOfProof(example, example.proof) : slidesOfRemarks(example, example.remarks);
    const heading = say('train.example', { number: at + 1, of: examples.length });
    return slides.map((slide) => ({ ...slide, heading }));
  });
}

/** What to do about an objection that leaves no question open. */
export const askToChange = ({ rules, wrong, question }: Slide): Sentence | undefined =>
  wrong && !question ? say('coach.change', { pegs: listPlaced(rules, wrong) }) : undefined;

/** For a reader who sees no marks. */
export const wordsOfSlide = ({ step, text, swaps }: Slide): Sentence =>
  sentences(step?.premises, step && swaps ? step.text : text);

/** A picture of the swaps takes the place of the words that go through them. */
function wordsOf(position: PuzzleRows, step: Step): Pick<Slide, 'title' | 'technique' | 'text' | 'swaps'> {
  const swaps = step.impossible ? undefined : swapsOf(position, step.technique, step.rows ?? [], step.given ?? []);
  const { title, technique, conclusion } = step;
  const brief = swaps && say('proof.step', { reason: isOneSwapAway(rowToSwap(position, step.rows!)), conclusion });
  return { title, technique, text: brief ?? step.closing ?? step.text, swaps };
}

const isOneAway = ({ guess, correct, misplaced }: Clue) => misplaced === 2 && correct === guess.length - 2;
const rowToSwap = ({ clues }: PuzzleRows, rows: readonly number[]) => rows.find((row) => isOneAway(clues[row - 1]!))!;

function swapsOf(
  position: PuzzleRows,
  technique: Technique,
  rows: readonly number[],
  given: readonly Statement[],
): Swap[] | undefined {
  if (technique !== 'one-swap') return undefined;
  const { rules, clues } = position;
  const { guess } = clues[rowToSwap(position, rows) - 1]!;
  const ruledOut = ruledOutBy(rules, given);
  function swap(from: number, to: number): Swap {
    const code = guess.with(from, guess[to]!).with(to, guess[from]!);
    const objector = rows.find((row) => !fits(code, clues[row - 1]!));
    const isRuledOut = code.some((color, slot) => ruledOut[slot]!.includes(color));
    return { code, slots: [from, to], fits: !objector && !isRuledOut, objector };
  }
  return guess.flatMap((color, from) =>
    guess.flatMap((other, to) => (from < to && color !== other ? swap(from, to) : [])),
  );
}
