import { notify, RELOAD } from './notices.ts';
import type { Jobs } from './worker.ts';

export type Coach = {
  readonly [Name in keyof Jobs]: (...args: Parameters<Jobs[Name]>) => Promise<ReturnType<Jobs[Name]>>;
};

/** The solver, in a worker that starts with the first question. A call that fails tells the player why, then rejects. */
export const coach: Coach = {
  advise: job('advise'),
  breakCode: job('breakCode'),
  dodge: job('dodge'),
  consult: job('consult'),
  explain: job('explain'),
  findContradiction: job('findContradiction'),
  listCandidates: job('listCandidates'),
  generatePuzzle: job('generatePuzzle'),
  giveHint: job('giveHint'),
  gradePuzzle: job('gradePuzzle'),
  review: job('review'),
  tryAgain: job('tryAgain'),
  workExample: job('workExample'),
};

function job<Name extends keyof Jobs>(name: Name) {
  return async (...args: Parameters<Jobs[Name]>) => {
    try {
      const { inWorker } = await import('./coach-connection.ts');
      return (await inWorker(name, args)) as ReturnType<Jobs[Name]>;
    } catch (error) {
      // Only an error's name and message leave the worker. The solver's own would be the same after a reload.
      const { name, message } = error as Error;
      notify(name === 'SolverError' ? { text: message } : { text: 'The coach could not be loaded.', action: RELOAD });
      throw error;
    }
  };
}
