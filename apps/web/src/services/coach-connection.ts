import { coachThat, type Coach } from '@codebreaker/referee';
import { wrap, type Remote } from 'comlink';

type RemoteJobs = Remote<Record<keyof Coach, (...args: unknown[]) => unknown>>;

/** The solver, in a worker of its own that starts with the first call. A call fails if the worker cannot be loaded. */
export function coachInWorker(): Coach {
  let connection: { jobs: RemoteJobs; failure: Promise<never> } | undefined;

  function connect(): NonNullable<typeof connection> {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const failure = new Promise<never>((_, reject) =>
      worker.addEventListener('error', () => {
        connection = undefined;
        reject(new Error('The worker did not load.'));
      }),
    );
    return { jobs: wrap(worker), failure };
  }

  return coachThat((job, args) => {
    connection ??= connect();
    return Promise.race([connection.jobs[job](...args), connection.failure]);
  });
}
