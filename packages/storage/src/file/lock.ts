import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from './faults.ts';

/** A holder renews its lock, so one this old was left by a process that died. */
const STALE_MS = 5000;
const RETRY_MS = 25;
const TRIES = 600;

/** Runs `work` while holding `path.lock`, waiting about 15 seconds for it at most. */
export async function withLock<T>(path: string, work: () => T): Promise<T> {
  const release = await acquire(path);
  try {
    return work();
  } finally {
    // The work is done, and a lock that cannot be released goes stale by itself.
    await release().catch(() => {});
  }
}

async function acquire(path: string): Promise<() => Promise<void>> {
  // Loading this package hooks SIGINT, which would keep Ctrl-C from stopping a search, so it waits until needed.
  const { default: lockfile } = await import('proper-lockfile');
  for (let tries = 1; ; tries++) {
    try {
      return await lockfile.lock(path, { realpath: false, stale: STALE_MS, onCompromised: () => {} });
    } catch (error) {
      // The package's own retries would also wait on a folder that is read-only or full.
      if (codeOf(error) !== 'ELOCKED' || tries === TRIES) throw error;
      await sleep(RETRY_MS);
    }
  }
}
