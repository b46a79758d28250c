import { plainText } from '../notation/clue.ts';
import { InputError, quote } from '../input-error.ts';
import { groupDigits } from '../words.ts';

export interface RiddleLine {
  /** Counted from 1, blank lines included. */
  readonly line: number;
  readonly text: string;
}

export interface Line extends RiddleLine {
  /** The text without its markup, and with one spelling for each kind of sign. */
  readonly plain: string;
}

/** A riddle is refused because of one of its lines. */
export class LineError extends InputError {
  readonly line: number;

  constructor({ line, text }: RiddleLine, cause: string) {
    super(`Line ${line}, ${quote(text)}, cannot be read. ${cause}`);
    this.line = line;
  }
}

/** Does the work, and lays any fault in the input to this line. */
export function atLine<Value>(line: RiddleLine, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError && !(error instanceof LineError) ? new LineError(line, error.message) : error;
  }
}

const MAX_CHARACTERS = 100_000;
const MAX_LINES = 2000;
const LINE_BREAK = /\r\n|[\n\r\u2028]/;
const LEFT_OUT = '//';

/** The lines that are not blank. */
export function linesOf(riddle: string): RiddleLine[] {
  const tooLong = (most: number, what: string) => new InputError(`A riddle has at most ${groupDigits(most)} ${what}.`);
  if (riddle.length > MAX_CHARACTERS) throw tooLong(MAX_CHARACTERS, 'characters');
  const lines = riddle
    .split(LINE_BREAK)
    .map((text, index) => ({ line: index + 1, text: text.trim() }))
    .filter(({ text }) => text);
  if (lines.length > MAX_LINES) throw tooLong(MAX_LINES, 'lines');
  return lines;
}

export function isLeftOut({ text }: RiddleLine): boolean {
  return text.startsWith(LEFT_OUT);
}

/** The riddle with this line marked to be passed over. The line stays, so that it is listed and can be put back. */
export function leaveOut(riddle: string, line: number): string {
  const lines = riddle.split(LINE_BREAK);
  return lines.with(line - 1, `${LEFT_OUT} ${lines[line - 1]}`).join('\n');
}

/** Emphasis has a word inside it. Stars with none may be pins. */
const EMPHASIS = /(?<![*\p{L}\d])(\*{1,3}|__)(?=[\p{L}\d#[(])([^*]*?[^*\s])\1(?![*\p{L}\d])/gu;

const TERMINAL_COLOR = /\p{Cc}\[[\d;]*m/gu;

export function withoutMarkup(text: string): string {
  return plainText(
    text
      .replace(TERMINAL_COLOR, '')
      .replace(EMPHASIS, '$2')
      .replace(/`|<\/?(?:b|i|p|li|br|em|strong) ?\/?>/g, ''),
  )
    .replace(/(?<=^|[,;])"([^"]*)"(?=$|[,;])/g, '$1')
    .replace(/^\|\s*/, '')
    .replace(/(?<![\s|,;])[\s|,;]+$/, '');
}
