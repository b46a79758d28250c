import type { Coach } from '@codebreaker/referee';
import { inWorker } from './coach-connection.ts';
import { notify, RELOAD } from './notices.ts';

/** The solver, in a worker that starts with the first question. A call that fails tells the player why, then rejects. */
export const coach = new Proxy({} as Coach, {
  get:
    (_, job: keyof Coach) =>
    async (...args: unknown[]) => {
      try {
        return await inWorker(job, args);
      } catch (error) {
        // Only an error's name and message leave the worker. The solver's own would be the same after a reload.
        const { name, message } = error as Error;
        notify(name === 'SolverError' ? { text: message } : { text: 'The coach could not be loaded.', action: RELOAD });
        throw error;
      }
    },
});
