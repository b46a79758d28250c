import { say } from '@codebreaker/messages';
import { cannotRead, StorageError } from '../storage-error.ts';

const FULL = ['ENOSPC', 'EDQUOT', 'EFBIG'];

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Puts a system error in a player's words. Other errors pass through. */
export function explain(error: unknown, verb: 'read' | 'save', path: string): unknown {
  const code = codeOf(error);
  if (!code) return error;
  const isFull = FULL.includes(code);
  const cause = isFull ? say('files.full') : say('files.cause', { code });
  const sentence = verb === 'read' ? cannotRead(path, cause) : say('files.cannotSave', { where: path, cause });
  return new StorageError(isFull ? 'full' : 'unavailable', sentence);
}

export function attempt<T>(verb: 'read' | 'save', path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw explain(error, verb, path);
  }
}

/** For tidying and the like, whose failure must not fail a save. */
export function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!codeOf(error)) throw error;
    return undefined;
  }
}

/** What Windows reports while a virus scanner or an indexer has the file open. */
const BUSY = ['EPERM', 'EACCES', 'EBUSY'];
const PAUSES_MS = [5, 15, 30, 50, 100, 200, 400, 600, 600];

/** Tries again for two seconds. A read-only folder reports the same, so this is for one that is known to be writable. */
export function persist(work: () => void): void {
  for (const pause of PAUSES_MS) {
    try {
      return work();
    } catch (error) {
      if (!BUSY.includes(codeOf(error) ?? '')) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  work();
}
