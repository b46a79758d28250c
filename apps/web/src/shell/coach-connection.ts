import { wrap, type Remote } from 'comlink';
import type { Coach } from './worker.ts';

let connection: { coach: Remote<Coach>; failure: Promise<never> } | undefined;

/** Runs a job in the solver's worker, starting the worker if need be. Fails if it cannot be loaded. */
export function inWorker<T>(job: (coach: Remote<Coach>) => Promise<T>): Promise<T> {
  connection ??= connect();
  return Promise.race([job(connection.coach), connection.failure]);
}

function connect(): NonNullable<typeof connection> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) =>
    worker.addEventListener('error', () => {
      connection = undefined;
      reject(new Error('The worker did not load.'));
    }),
  );
  return { coach: wrap<Coach>(worker), failure };
}
