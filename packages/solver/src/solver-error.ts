import { InputError } from '@codebreaker/engine';

/** A valid question that has no answer, or is too big to answer. The message is fit to show a player. */
export class SolverError extends Error {
  override readonly name = 'SolverError';
  /** `unavailable` means that the solver cannot run here at all, so that asking again will not help. */
  readonly fault: 'unanswerable' | 'unavailable';

  constructor(message?: string, options?: ErrorOptions & { fault?: SolverError['fault'] }) {
    super(message, options);
    this.fault = options?.fault ?? 'unanswerable';
  }
}

export function noCodeFits(): SolverError {
  return new SolverError('No code fits all of these clues. Check the key pegs of each row.');
}

/** Checks a numeric option. Infinity passes, and means no limit. */
export function requireCount(name: string, value: number, least: number): number {
  if (value >= least && Math.floor(value) === value) return value;
  throw new InputError(`"${name}" must be a whole number from ${least} up, not ${value}.`);
}
