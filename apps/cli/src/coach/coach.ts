import { coachThat } from '@codebreaker/referee';
import { SolverError } from '@codebreaker/solver/solver-error';
import type { Screen } from '../terminal/screen.ts';

/** The solver, in this thread. It is loaded by the first question, so that the menu need not wait for it. */
export const coach = coachThat(async (job, args) => {
  const { JOBS } = await import('@codebreaker/referee/jobs');
  return (JOBS[job] as (...args: never[]) => unknown)(...args);
});

/** A game goes on without its coach. */
export function sayCoachFault(screen: Screen, fault: unknown): void {
  if (!(fault instanceof SolverError)) throw fault;
  screen.complain(fault.message);
}
