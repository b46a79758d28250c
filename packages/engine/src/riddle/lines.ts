import { say, type Value } from '@codebreaker/messages';
import { InputError, quote, requireShort } from '../input-error.ts';
import { plainText } from '../notation/clue.ts';

export interface RiddleLine {
  /** Counted from 1, blank lines included. */
  readonly line: number;
  readonly text: string;
}

export interface Line extends RiddleLine {
  /** The text without its markup, dates and times, and with one spelling for each kind of sign. */
  readonly plain: string;
}

/** A riddle is refused because of one of its lines. */
export class LineError extends InputError {
  readonly line: number;
  readonly text: string;

  constructor({ line, text }: RiddleLine, cause: Value) {
    super(say('riddle.badLine', { line, text: quote(text), cause }));
    this.line = line;
    this.text = text;
  }
}

/** Does the work, and lays any fault in the input to this line. */
export function atLine<Value>(line: RiddleLine, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new LineError(line, error.sentence) : error;
  }
}

const MAX_CHARACTERS = 100_000;
const MAX_LINES = 2000;
/** A longer line is taken a sentence at a time. */
const LONG_LINE = 1000;

/** The gap after a sentence. "2." before a row is its number, and ends none. */
export const SENTENCE_GAP = /(?<=[^\d\s.][.!?]|\d[!?]|\S\d\.) +/;
export const TIME = /(?<![\d:])(?:\d{1,4}([/.-])\d\d?\1\d{2,4}|\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?)(?![\d\p{L}]|,\d)/giu;
/** A line that is only drawn: a rule, or the edge of a table. */
export const RULER = /^(?=$|.*(?:[=_~#─-╿]|---|\*\*\*))[\s|+:=_~*#─-╿-]*$/;

/** The lines that are not blank. */
export function linesOf(riddle: string): RiddleLine[] {
  if (riddle.length > MAX_CHARACTERS) throw new InputError(say('riddle.tooLong', { most: MAX_CHARACTERS }));
  const lines = riddle
    .split(/\r\n|[\n\r\u2028]/)
    .map((text) => (text.length > LONG_LINE ? text.split(SENTENCE_GAP) : [text]))
    .flatMap((texts, index) => texts.map((text) => ({ line: index + 1, text: text.trim() })))
    .filter(({ text }) => text);
  if (lines.length > MAX_LINES) throw new InputError(say('riddle.tooManyLines', { most: MAX_LINES }));
  return lines;
}

/** Emphasis has a word inside it. Stars with none may be pins, and in a clue underscores are blanks. */
const EMPHASIS = /(?<![*\p{L}\d])(\*{1,3}|__(?!.*=[\d?],))(?=[\p{L}\d#[(])([^*]{0,200}?[^*\s])\1(?![*\p{L}\d])/gu;
const MARKUP = /\p{Cc}\[[\d;]*m|`|<\/?(?:b|i|p|li|br|em|strong) ?\/?>/gu;
/** What follows a clue that was typed back. */
const COMMENT = /(?<==\d,\d)\s*\/\/.*/;

export function withPlainText(line: RiddleLine): Line {
  const unmarked = atLine(line, () => requireShort(line.text)).replace(COMMENT, '');
  const plain = plainText(unmarked.replace(MARKUP, '').replace(EMPHASIS, '$2'))
    .replace(TIME, '')
    .replace(/(?<=^|[,;])"([^"]*)"(?=$|[,;])/g, '$1')
    .replace(/^(?:\||[[(][\s,]*[\])]|, +-)?\s*/, '');
  return { ...line, plain: atLine(line, () => requireShort(trimEnd(plain))) };
}

/** Without the signs that only part it from what follows. */
export function trimEnd(text: string): string {
  return text.replace(/(?<![\s|,;/])[\s|,;/]+$/, '');
}
