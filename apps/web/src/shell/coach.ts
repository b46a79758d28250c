import type { Grader } from '@codebreaker/referee';
import { coachInWorker } from './coach-connection.ts';
import { notify, RELOAD } from './notices.ts';

/** A call that fails tells the player why, then rejects. */
export const coach = coachInWorker(({ name, message }) =>
  // Only an error's name and message leave the worker. The solver's own would be the same after a reload.
  notify(name === 'SolverError' ? { text: message } : { text: 'The coach could not be loaded.', action: RELOAD }),
);

export const grader: Grader = coachInWorker();
