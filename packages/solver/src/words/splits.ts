import type { Code, Feedback } from '@codebreaker/engine';
import { say, sentences, type Sentence } from '@codebreaker/messages';
import type { Split, SplitPart } from '../codes/splits.ts';
import { sumUpSplit } from './merits.ts';

/** One or two splits of the same codes, ready to draw. It is plain JSON, so a hint can store it. */
export interface SplitPicture {
  readonly caption: Sentence;
  /** The size of the longest bar in any chart. */
  readonly largest: number;
  readonly charts: readonly SplitChart[];
}

export interface SplitChart {
  readonly label: Sentence;
  readonly guess: Code;
  readonly lines: readonly SplitLine[];
  /** "and 4 more short bars". */
  readonly rest?: Sentence;
}

/** A part, drawn as its `codes` if it has them, and otherwise as a bar. */
export interface SplitLine extends SplitPart {
  /** Its size, or "wins". */
  readonly figure: Sentence;
  /** Whether the guess got this feedback, or would get it from the dodger. */
  readonly isMarked: boolean;
}

export interface LabeledSplit extends Split {
  readonly label: Sentence;
  /** The feedback that the guess got, if it was played. */
  readonly got?: Feedback;
}

export const SPLIT_LABELS = {
  own: say('common.yourGuess'),
  best: say('common.bestGuess'),
  better: say('coach.split.better'),
  shown: say('coach.split.shown'),
  played: say('coach.split.played'),
};

/** The shape of a split shows in its largest parts, and a big board has over thirty. */
const MAX_BARS = 8;

/** There is nothing to draw when one code is left. */
export function pictureOf(splits: readonly LabeledSplit[], { dodging = false } = {}): SplitPicture | undefined {
  const first = splits[0]!;
  const { total } = sumUpSplit(first);
  if (total === 1) return undefined;
  const caption = sentences(
    first.parts[0]!.codes ? say('coach.split.codes') : say('coach.split.bars', { total }),
    (dodging || splits.some(({ got }) => got)) && say('coach.split.arrow', { dodging }),
  );
  return {
    caption,
    largest: Math.max(...splits.map(({ parts }) => parts[0]!.size)),
    charts: splits.map((split) => chartOf(split, dodging ? split.parts[0] : split.got)),
  };
}

function chartOf({ label, guess, parts }: LabeledSplit, marked: Feedback | undefined): SplitChart {
  const all = parts.map((part) => ({
    ...part,
    figure: say('coach.split.size', { wins: part.correct === guess.length, size: part.size }),
    isMarked: part.correct === marked?.correct && part.misplaced === marked.misplaced,
  }));
  // A line that says "and 1 more" might as well be that one.
  if (parts[0]!.codes || all.length <= MAX_BARS + 1) return { label, guess, lines: all };
  const isMarkLate = all.slice(MAX_BARS).some(({ isMarked }) => isMarked);
  const lines = all.filter(({ isMarked }, place) => isMarked || place < MAX_BARS - Number(isMarkLate));
  return { label, guess, lines, rest: say('coach.split.rest', { count: all.length - lines.length }) };
}
