/** As much of the Web Locks API as is used. Browsers offer it only on https and localhost. */
declare const navigator: {
  locks: { request(name: string, options: { signal: AbortSignal }, hold: () => Promise<void>): Promise<void> };
};

/** A lock can reach another tab before the last holder's writes do, so it is kept this long after a write. */
const SETTLE_MS = 100;
/** A tab that the system has put to sleep could keep its lock for good. */
const PATIENCE_MS = 3000;

interface Hold {
  readonly granted: Promise<(() => void) | undefined>;
  users: number;
}

/** This tab sees its own writes at once, so all its users of a lock share one hold. */
const holds = new Map<string, Hold>();
let writes = 0;

export const noteWrite = (): void => void writes++;

/** Runs synchronous `work` under a Web Lock. If there is none to be had, being synchronous is the next best thing. */
export async function withLock<T>(name: string, work: () => T): Promise<T> {
  const hold = holds.get(name) ?? { granted: acquire(name), users: 0 };
  holds.set(name, hold);
  hold.users++;
  const release = await hold.granted;
  const leave = () => {
    if (--hold.users > 0) return;
    holds.delete(name);
    release?.();
  };
  const writesBefore = writes;
  try {
    return work();
  } finally {
    if (release && writes > writesBefore) setTimeout(leave, SETTLE_MS);
    else leave();
  }
}

/** Gives the function that releases the lock, or undefined if locks are missing, refused or too long in coming. */
function acquire(name: string): Hold['granted'] {
  return new Promise<() => void>((grant, refuse) => {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    navigator.locks.request(name, { signal }, () => new Promise(grant)).catch(refuse);
  }).catch(() => undefined);
}
