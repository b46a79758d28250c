import { say } from '@codebreaker/messages';
import { exampleCode, type Code } from '../code.ts';
import { onlyReading, parseFeedback, readingsOf } from './feedback.ts';
import type { Reading } from './feedback-reading.ts';
import { preferring } from '../lists.ts';
import type { Clue } from '../feedback.ts';
import { symbolsIn } from './infer-board.ts';
import { attempt, evenOut, InputError, quote, requireShort } from '../input-error.ts';
import { DECORATION, formatCode, parseCode } from './code.ts';
import { RULE_RANGES, type Rules } from '../rules.ts';

/** A place where a clue may be cut in two. */
interface Split {
  readonly before: string;
  readonly joint: string;
  readonly after: string;
}

const ARROW = /(?:\p{Pd}+|=+)>|[←-⇿⟵-⟿➔➙-➿⮕⬅▶►»👉]/gu;
/** Gaps and signs. A dash is one only after a word, since elsewhere it may be a pin. */
const JOINT =
  /(?:[\s,;:=>|/()[\]"'“”]|(?<=[\p{L}\d)\]])(?:\.+|\p{Pd}(?=[\s\p{L}\d])))+|(?<=\d{3})(?=[+\p{So}]|\p{L}{3})/gu;

/** The text with one spelling for each kind of arrow, bracket, bar and dash. */
export function plainText(text: string): string {
  return evenOut(text.replace(/[①-⑳]/g, '($&) '))
    .replace(DECORATION, '')
    .replace(ARROW, '>')
    .replace(/[「『【〈《〔{]/g, '(')
    .replace(/[」』】〉》〕}]/g, ')')
    .replace(/[│┃║¦]/g, '|')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[、،]/g, ',')
    .replaceAll('؛', ';')
    .replaceAll('؟', '?')
    .replaceAll('。', '. ')
    .trim();
}

const JOINT_HERE = new RegExp(JOINT, 'uy');

/** Cuts a plain text in two where a word ends. */
export function splitAt(text: string, index: number): Split {
  JOINT_HERE.lastIndex = index;
  const joint = JOINT_HERE.exec(text)?.[0] ?? '';
  const after = text.slice(index + joint.length);
  // Brackets that open in the joint close at the end.
  return { before: text.slice(0, index), joint, after: /[([]/.test(joint) ? after.replace(/[)\]]\.?$/, '') : after };
}

/** The splits that could end a guess. It has only so many words, and the 0 of "6 8 2 1,0" is not the whole feedback. */
function splitsAfterGuess(text: string): Split[] {
  return [...text.matchAll(JOINT)]
    .slice(0, RULE_RANGES.pegs.max + 2)
    .map(({ index }) => splitAt(text, index))
    .filter(({ before, after }) => before && after)
    .filter(({ before, joint, after }) => !(/\d\D+\d$/.test(before) && joint.length < 2 && /^0\W*$/.test(after)));
}

export type FeedbackReader = (pegs: number, text: string) => Reading[];

/** What may follow a guess: feedback, perhaps after a dash that only sets it off. */
export function readingsAfterGuess(pegs: number, text: string, read: FeedbackReader = readingsOf): Reading[] {
  const [, rest] = /^(?:-+\s+|[-~]+\s*(?=\p{L}{3}))([^\s|].*)$/su.exec(text) ?? [];
  if (rest === undefined) return read(pegs, text);
  if (!/^[\s+-]+$/.test(rest)) return read(pegs, rest);
  // In "682 - +" the dash may also be a pin.
  const asPin = /^(?:[+-]\s+)+[+-]$/.test(text) ? attempt(() => read(pegs, text)) : undefined;
  const asJoint = read(pegs, rest).map((reading) => ({ ...reading, notation: `dash ${reading.notation}` }));
  return [...asJoint, ...(asPin ?? [])];
}

/** Reads a guess and its feedback, joined by `=`, `:`, an arrow or a space: `GGBB=1,0` or `682 -> 1A0B`. */
export function parseClue(rules: Rules, text: string): Clue {
  const splits = splitsAfterGuess(plainText(requireShort(text)));
  const hasGuess = ({ before }: Split) => attempt(() => parseCode(rules, before)) !== undefined;
  const hasFeedback = ({ after }: Split) => Boolean(attempt(() => readingsAfterGuess(rules.pegs, after).length));
  // In "R G B W: W" the guess is a peg too long, although "W: W" could be pins.
  const signed = splits.filter((split) => /[=:>]/.test(split.joint) && symbolsIn(split.before) && hasFeedback(split));
  const [likeliest] = [
    ...preferring(signed, hasGuess),
    ...preferring(splits.filter(hasGuess), hasFeedback),
    ...splits.filter((split) => /[=:>]/.test(split.joint) || hasFeedback(split)),
  ];
  if (!likeliest) {
    const example = formatCode(rules, exampleCode(rules));
    throw new InputError(say('input.notClue', { text: quote(text), example }));
  }
  const { before, after } = likeliest;
  return { guess: parseCode(rules, before), ...onlyReading(rules, after, readingsAfterGuess(rules.pegs, after)) };
}

/** Reads the feedback on a guess that is already known, or else a whole clue. */
export function parseRow(rules: Rules, text: string, guess: Code): Clue {
  const isClue = /[=>]/.test(text)
    ? !attempt(() => parseFeedback(rules, text))
    : readingsOf(rules.pegs, text).length === 0 &&
      splitsAfterGuess(plainText(text)).some((split) => isGuess(rules, split));
  return isClue ? parseClue(rules, text) : { guess, ...parseFeedback(rules, text) };
}

function isGuess(rules: Rules, { before, after }: Split): boolean {
  return Boolean(attempt(() => parseCode(rules, before)) ?? attempt(() => parseFeedback(rules, after)));
}
