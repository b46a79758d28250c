import { InputError } from '@codebreaker/engine';
import { say, WordedError } from '@codebreaker/messages';

/** A valid question that has no answer, or is too big to answer. The message is fit to show a player. */
export class SolverError extends WordedError {
  override readonly name = 'SolverError';
}

export function noCodeFits(): SolverError {
  return new SolverError(say('coach.noCodeFits'));
}

/** Checks a numeric option. Infinity passes, and means no limit. */
export function requireCount(name: string, value: number, least: number): number {
  if (value >= least && Math.floor(value) === value) return value;
  throw new InputError(say('input.wholeNumber', { what: `"${name}"`, min: least, max: '∞', text: value }));
}
