import { exampleCode, type Code } from './code.ts';
import { onlyReading, parseFeedback, readingsOf } from './feedback-notation.ts';
import { requireFeedback, type Clue, type Feedback } from './feedback.ts';
import { attempt, InputError, quote, requireShort } from './input-error.ts';
import { formatCode, parseCode } from './notation.ts';
import { RULE_RANGES, type Rules } from './rules.ts';

/** A place where a clue's guess may end and its feedback begin. */
export interface Split {
  readonly guess: string;
  readonly feedback: string;
  /** Whether the writer marked it, with a sign or a wider gap. */
  readonly marked: boolean;
}

const JOINTS = [/(?:\p{Pd}+|=+)>|[←-⇿⟵-⟿➔➙-➿⮕⬅]\ufe0f?/u, /[=＝]/, /[:：]/, />/];
const GAP = /(?<=[^\s\p{Pd}+−|])\s+|(?<=[\p{L}\d]\p{Pd})\s+|(?<=\d)\p{Pd}(?=\p{L})/gu;

/** Every way to cut a clue in two, the likeliest first. */
export function splitsOf(clue: string): Split[] {
  const text = requireShort(clue).trim();
  const cut = ({ 0: joint, index }: RegExpExecArray, marked: boolean) => ({
    guess: text.slice(0, index),
    feedback: text.slice(index + joint.length),
    marked,
  });
  const marked = JOINTS.map((joint) => joint.exec(text)).flatMap((match) => (match ? [cut(match, true)] : []));
  // Where there is a sign, only a guess of one word may end before it, as in "RGB B:1 W:2".
  const gaps = [...text.matchAll(GAP)].slice(0, marked.length > 0 ? 1 : RULE_RANGES.pegs.max);
  return [...marked, ...gaps.map((gap) => cut(gap, gap[0] !== ' '))];
}

/** What may follow a guess and a space: feedback, perhaps after a dash or a bar that only sets it off. */
export function readingsAfterGuess(pegs: number, text: string): Feedback[] {
  const [, rest] = /^\s*[\p{Pd}|]\s+(\S.*)$/su.exec(text) ?? [];
  if (rest === undefined) return readingsOf(pegs, text);
  // In "682 - +" the dash may also be a pin.
  const asPin = /^[\s+-]+$/.test(text) ? attempt(() => readingsOf(pegs, text)) : undefined;
  return [...readingsOf(pegs, rest), ...(asPin ?? [])];
}

/** Reads a guess and its feedback, joined by `=`, `:`, an arrow or a space: `GGBB=1,0` or `682 -> 1A0B`. */
export function parseClue(rules: Rules, text: string): Clue {
  const splits = splitsOf(text);
  const readable = splits.filter(({ guess }) => attempt(() => parseCode(rules, guess)));
  const clue = readable.map((split) => attempt(() => readSplit(rules, split))).find(Boolean);
  if (clue) return clue;

  // Reading the likeliest split again throws the reason.
  const likeliest =
    readable[0] ??
    splits.find(({ marked, feedback }) => marked || attempt(() => readingsAfterGuess(rules.pegs, feedback).length));
  if (likeliest) return readSplit(rules, likeliest);
  const example = formatCode(rules, exampleCode(rules));
  throw new InputError(`${quote(text)} is not a clue. Write GUESS=CORRECT,MISPLACED, such as ${example}=1,0.`);
}

function readSplit(rules: Rules, split: Split): Clue {
  const guess = parseCode(rules, split.guess);
  const reading = onlyReading(split.feedback, readingsAfterGuess(rules.pegs, split.feedback));
  return { guess, ...requireFeedback(rules, reading) };
}

/** Reads the feedback on a guess that is already known, or else a whole clue. */
export function parseRow(rules: Rules, text: string, guess: Code): Clue {
  const isClue = /[=>]/.test(text)
    ? !attempt(() => parseFeedback(rules, text))
    : readingsOf(rules.pegs, text).length === 0 && splitsOf(text).some((split) => isGuess(rules, split));
  return isClue ? parseClue(rules, text) : { guess, ...parseFeedback(rules, text) };
}

function isGuess(rules: Rules, { guess, feedback }: Split): boolean {
  return Boolean(attempt(() => parseCode(rules, guess)) ?? attempt(() => parseFeedback(rules, feedback)));
}
