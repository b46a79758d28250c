import { WordedError } from '@codebreaker/messages';
import { coachThat, type Coach } from '@codebreaker/referee';
import type { Remote } from 'comlink';
import { COACH_WORDS, loadWords } from '../ui/words.ts';

type RemoteJobs = Remote<Record<keyof Coach, (...args: unknown[]) => unknown>>;

/** The solver, in a worker of its own that starts with the first call. A call fails if the worker cannot be loaded. */
export function coachInWorker(): Coach {
  let connection: { jobs: Promise<{ remote: RemoteJobs }>; failure: Promise<never> } | undefined;

  function connect(): NonNullable<typeof connection> {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const failure = new Promise<never>((_, reject) =>
      worker.addEventListener('error', () => {
        connection = undefined;
        reject(new Error('The worker did not load.'));
      }),
    );
    return { jobs: import('comlink').then(({ wrap }) => ({ remote: wrap(worker) })), failure };
  }

  return coachThat(async (job, args) => {
    connection ??= connect();
    const answer = Promise.race([connection.jobs.then(({ remote }) => remote[job](...args)), connection.failure]);
    await Promise.all([loadWords(...COACH_WORDS), answer.catch(() => {})]);
    return answer.catch((fault: Error | Pick<WordedError, 'sentence'>) => {
      throw fault instanceof Error ? fault : Object.assign(new WordedError(fault.sentence), fault);
    });
  });
}
