import { say, WordedError } from '@codebreaker/messages';

/** Something a person typed, pasted or saved is not valid. The message names the cause and is fit to show them. */
export class InputError extends WordedError {
  override readonly name = 'InputError';
}

/** Characters that steer a terminal or reorder a line rather than stand for anything. */
export const CONTROL_CHARACTERS = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

const MAX_INPUT_LENGTH = 1000;
const MAX_QUOTED_LENGTH = 24;

/** Input as it may appear in a message: short, and safe to print. */
export function quote(text: string): string {
  const short = text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text;
  return `"${short.replace(CONTROL_CHARACTERS, '?').replace(/\p{Bidi_Control}/gu, '?')}"`;
}

/** The first step of every parser: refuses the oversized, and evens out case, width and outer spaces. */
export function tidy(text: string): string {
  return evenOut(requireShort(text)).trim().toUpperCase();
}

/** The text with characters of ordinary width, and with Western digits for those of any script. */
export function evenOut(text: string): string {
  return text.normalize('NFKC').replace(/[^\P{Nd}\d]/gu, (digit) => {
    // A script's ten digits begin at a multiple of 16, or 6 past one.
    const point = digit.codePointAt(0)!;
    const beginsRow = /\p{Nd}/u.test(String.fromCodePoint(point & ~15));
    return String((point & 15) - (beginsRow ? 0 : 6));
  });
}

export function requireShort(text: string): string {
  if (text.length > MAX_INPUT_LENGTH) throw new InputError(say('input.tooLong', { most: MAX_INPUT_LENGTH }));
  return text;
}

/** The parser's value, or nothing if it refuses its input. */
export function attempt<Value>(parse: () => Value): Value | undefined {
  try {
    return parse();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
