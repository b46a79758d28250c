import { InputError } from '@codebreaker/engine';
import { SolverError } from '@codebreaker/solver/solver-error';

/** What to say beside the form. What went wrong in its worker, the coach has already said. */
export function faultOf(error: unknown): string {
  if (error instanceof InputError || error instanceof SolverError) return error.message;
  console.error(error);
  return '';
}
