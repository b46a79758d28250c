import { coachThat, type Grader } from '@codebreaker/referee';
import { SolverError } from '@codebreaker/solver/solver-error';
import type { Context } from './context.ts';
import type { Screen } from './terminal/screen.ts';

/** The solver, in this thread. It is loaded by the first question, so that the menu need not wait for it. */
export const coach = coachThat(async (job, args) => {
  const { JOBS } = await import('@codebreaker/referee/jobs');
  return (JOBS[job] as (...args: never[]) => unknown)(...args);
});

/** A game goes on without its coach. */
export function sayCoachFault(screen: Screen, fault: unknown): undefined {
  if (!(fault instanceof SolverError)) throw fault;
  screen.complain(fault.sentence);
}

/** Grades on a thread, which starts with the first row. Every call rejects if the machine has no core to spare. */
export function createGrader(machine: Pick<Context, 'cores'>): Grader & { stop(): void } {
  async function start() {
    if ((await machine.cores()) < 2) throw new Error('There is no room for a second thread.');
    return (await import('./threads/start.ts')).startThread('coach');
  }

  let thread: ReturnType<typeof start> | undefined;
  return {
    gradeAhead: async (...args) => (await (thread ??= start())).call('gradeAhead', ...args),
    finishReview: async (...args) => (await (thread ??= start())).call('finishReview', ...args),
    // A thread that could not start needs no stopping.
    stop: () => void thread?.then((running) => running.stop()).catch(() => {}),
  };
}
