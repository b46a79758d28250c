import type { Coach } from '@codebreaker/referee';
import { JOBS } from '@codebreaker/referee/jobs';
import { SolverError } from '@codebreaker/solver';
import type { Screen } from '../screen.ts';

const later =
  (job: (...args: never[]) => unknown) =>
  (...args: never[]) =>
    Promise.resolve().then(() => job(...args));

/** The solver, in this thread. */
export const coach = Object.fromEntries(
  Object.entries(JOBS).map(([name, job]) => [name, later(job)]),
) as unknown as Coach;

/** A game goes on without its coach. */
export function sayCoachFault(screen: Screen, fault: unknown): void {
  if (!(fault instanceof SolverError)) throw fault;
  screen.complain(fault.message);
}
