import type { Coach } from '@codebreaker/referee';
import { wrap, type Remote } from 'comlink';

type RemoteJobs = Remote<Record<keyof Coach, (...args: unknown[]) => unknown>>;

let connection: { jobs: RemoteJobs; failure: Promise<never> } | undefined;

/** Runs a job in the solver's worker, starting the worker if need be. Fails if it cannot be loaded. */
export function inWorker(name: keyof Coach, args: unknown[]): Promise<unknown> {
  connection ??= connect();
  return Promise.race([connection.jobs[name](...args), connection.failure]);
}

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
