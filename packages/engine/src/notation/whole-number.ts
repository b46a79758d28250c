import { say, type Value } from '@codebreaker/messages';
import { evenOut, InputError, quote } from '../input-error.ts';

/** `what` is the flag or field that it was typed for. */
export function parseWholeNumber(what: Value, text: string, min: number, max: number): number {
  const typed = evenOut(text).trim();
  const value = /^[+-]?\d+$/.test(typed) ? Number(typed) : NaN;
  if (value >= min && value <= max) return value;
  throw new InputError(say('input.wholeNumber', { what, min, max, text: quote(text) }));
}
