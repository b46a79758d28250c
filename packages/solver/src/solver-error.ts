import { InputError } from '@codebreaker/engine';
import { say, WordedError, type Sentence } from '@codebreaker/messages';

/** A valid question that has no answer, or is too big to answer. The message is fit to show a player. */
export class SolverError extends WordedError {
  override readonly name = 'SolverError';
  /** `unavailable` means that the solver cannot run here at all, so that asking again will not help. */
  readonly fault: 'unanswerable' | 'unavailable';

  constructor(sentence: Sentence | string, options?: ErrorOptions & { fault?: SolverError['fault'] }) {
    super(sentence, options);
    this.fault = options?.fault ?? 'unanswerable';
  }
}

export function noCodeFits(): SolverError {
  return new SolverError(say('coach.noCodeFits'));
}

/** Checks a numeric option. Infinity passes, and means no limit. */
export function requireCount(name: string, value: number, least: number): number {
  if (value >= least && Math.floor(value) === value) return value;
  throw new InputError(say('input.wholeNumber', { what: `"${name}"`, min: least, max: '∞', text: value }));
}
