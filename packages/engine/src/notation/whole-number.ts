import { say, type Value } from '@codebreaker/messages';
import { InputError, quote } from '../input-error.ts';

/** `what` is the flag or field that it was typed for. */
export function parseWholeNumber(what: Value, text: string, min: number, max: number): number {
  const value = /^\s*[+-]?\d+\s*$/.test(text) ? Number(text) : NaN;
  if (value >= min && value <= max) return value;
  throw new InputError(say('input.wholeNumber', { what, min, max, text: quote(text) }));
}
