import { createHash, randomBytes } from 'node:crypto';
import { lstatSync, readdirSync, unlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { codeOf, ifPossible } from './faults.ts';

/** A process ID means something only on its own machine, and a data folder can be shared between several. */
const MACHINE = createHash('sha256').update(hostname()).digest('hex').slice(0, 8);

const OURS = /\.([\da-f]{8})-(\d+)-[\da-f]{12}\.(?:tmp|lock)$/;
/** Version 1.0 named no owner in its temporary files. */
const UNOWNED = /^(?:highscore.*\.txt|settings\.json|.+\.\w+\.json)\.[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\.tmp$/;

/** An owner that seems alive may be on another machine, or a later process with the same ID, so age counts too. */
export const LOCK_LIFE_MS = 20_000;
const UNOWNED_LIFE_MS = 60_000;
/** A temporary file is in nobody's way, so it can wait for a writer that was suspended. */
const TEMPORARY_LIFE_MS = 24 * 60 * 60_000;

/** A path for a short-lived file beside `path`. It names its owner, and is never used twice. */
export function scratchPath(path: string, kind: 'tmp' | 'lock'): string {
  return `${path}.${MACHINE}-${process.pid}-${randomBytes(6).toString('hex')}.${kind}`;
}

/** Removes the scratch files that killed processes left in a folder, and returns the paths of those still in use. */
export function sweep(folder: string): string[] {
  const inUse = [];
  for (const name of readdirSync(folder)) {
    if (!OURS.test(name) && !UNOWNED.test(name)) continue;
    const path = join(folder, name);
    if (isAbandoned(path)) ifPossible(() => unlinkSync(path));
    else inUse.push(path);
  }
  return inUse;
}

function isAbandoned(path: string): boolean {
  const [, machine, pid] = OURS.exec(path) ?? [];
  if (machine === MACHINE && !isRunning(Number(pid))) return true;
  const life = path.endsWith('.lock') ? LOCK_LIFE_MS : machine ? TEMPORARY_LIFE_MS : UNOWNED_LIFE_MS;
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return !stats || !isRecent(stats.mtimeMs, life);
}

/** A time far ahead is not recent: it was set by a wrong clock, and waiting for it could take years. */
export function isRecent(timeMs: number, withinMs: number): boolean {
  return Math.abs(Date.now() - timeMs) < withinMs;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
