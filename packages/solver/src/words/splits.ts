import type { Code, Feedback } from '@codebreaker/engine';
import { groupDigits } from '@codebreaker/engine/words';
import type { Split, SplitPart } from '../codes/splits.ts';
import { sumUpSplit } from './merits.ts';
import { feedbackNouns, type WordOptions } from './vocabulary.ts';

/** One or two splits of the same codes, ready to draw. It is plain JSON, so a hint can store it. */
export interface SplitPicture {
  readonly caption: string;
  /** The size of the longest bar in any chart. */
  readonly largest: number;
  readonly charts: readonly SplitChart[];
}

export interface SplitChart {
  readonly label: string;
  readonly guess: Code;
  readonly lines: readonly SplitLine[];
  /** "and 4 more short bars". */
  readonly rest?: string;
}

/** A part, drawn as its `codes` if it has them, and otherwise as a bar. */
export interface SplitLine extends SplitPart {
  /** Its size, or "wins". */
  readonly figure: string;
  /** Whether the guess got this feedback, or would get it from the dodger. */
  readonly isMarked: boolean;
}

export interface LabeledSplit extends Split {
  readonly label: string;
  /** The feedback that the guess got, if it was played. */
  readonly got?: Feedback;
}

/** The shape of a split shows in its largest parts, and a big board has over thirty. */
const MAX_BARS = 8;

/** There is nothing to draw when one code is left. */
export function pictureOf(
  splits: readonly LabeledSplit[],
  options: WordOptions & { readonly dodging?: boolean } = {},
): SplitPicture | undefined {
  const first = splits[0]!;
  const { total } = sumUpSplit(first);
  if (total === 1) return undefined;
  const marks = `${feedbackNouns(options).either}s`;
  const caption = [
    first.parts[0]!.codes
      ? `The ${total} codes that fit, sorted by the ${marks} that they would give the guess. Codes that share their ${marks} would still have to be told apart.`
      : `The ${groupDigits(total)} codes that fit, sorted by the ${marks} that they would give the guess. A bar is how many would be left, so short bars are good.`,
  ];
  if (options.dodging) caption.push('The arrow marks the dodger’s answer.');
  else if (splits.some(({ got }) => got)) caption.push(`The arrow marks the ${marks} that you got.`);
  return {
    caption: caption.join(' '),
    largest: Math.max(...splits.map(({ parts }) => parts[0]!.size)),
    charts: splits.map((split) => chartOf(split, options.dodging ? split.parts[0] : split.got)),
  };
}

function chartOf({ label, guess, parts }: LabeledSplit, marked: Feedback | undefined): SplitChart {
  const all = parts.map((part) => ({
    ...part,
    figure: part.correct === guess.length ? 'wins' : groupDigits(part.size),
    isMarked: part.correct === marked?.correct && part.misplaced === marked.misplaced,
  }));
  // A line that says "and 1 more" might as well be that one.
  if (parts[0]!.codes || all.length <= MAX_BARS + 1) return { label, guess, lines: all };
  const isMarkLate = all.slice(MAX_BARS).some(({ isMarked }) => isMarked);
  const lines = all.filter(({ isMarked }, place) => isMarked || place < MAX_BARS - Number(isMarkLate));
  return { label, guess, lines, rest: `and ${all.length - lines.length} more short bars` };
}
