import { coachThat, type Grader } from '@codebreaker/referee';
import { coachInWorker } from './coach-connection.ts';
import { notify, RELOAD } from './notices.ts';

/** For what the player has not asked for, and so need not hear has failed. */
export const quietCoach = coachInWorker();

/** The same coach. A call that fails tells the player why, then rejects. */
export const coach = coachThat((job, args) =>
  (quietCoach[job] as (...args: never[]) => Promise<unknown>)(...args).catch((error: Error) => {
    // Only an error's name and message leave the worker. The solver's own would be the same after a reload.
    const { name, message } = error;
    notify(name === 'SolverError' ? { text: message } : { text: 'The coach could not be loaded.', action: RELOAD });
    throw error;
  }),
);

export const grader: Grader = coachInWorker();
