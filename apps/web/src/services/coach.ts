import { say, WordedError } from '@codebreaker/messages';
import { coachThat, type Grader } from '@codebreaker/referee';
import { coachInWorker } from './coach-connection.ts';
import { notify, RELOAD } from './notices.ts';

/** For what the player has not asked for, and so need not hear has failed. */
export const quietCoach = coachInWorker();

/** The same coach. A call that fails tells the player why, then rejects. */
export const coach = coachThat((job, args) =>
  (quietCoach[job] as (...args: never[]) => Promise<unknown>)(...args).catch((error: Error) => {
    // The solver's own error would be the same after a reload.
    notify(
      error.name === 'SolverError'
        ? { text: (error as WordedError).sentence }
        : { text: say('game.noCoach'), action: RELOAD },
    );
    throw error;
  }),
);

export const grader: Grader = coachInWorker();
