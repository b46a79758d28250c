import { unlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ifPossible, persist } from './faults.ts';
import { LOCK_LIFE_MS, scratchPath, sweep } from './scratch.ts';

/** Long enough to outlast the claim of a killed process that cannot be seen from here. */
const PATIENCE_MS = LOCK_LIFE_MS * 1.5;
const MAX_PAUSE_MS = 50;

/**
 * Runs synchronous `work` while nobody else does for this path. A process writes an empty file, its claim, and then
 * looks for other claims, so of any two processes at least one sees the other and tries again later. Each claim has a
 * name of its own: with one shared name, as in proper-lockfile, a process that clears a dead lock can remove the live
 * one that has just replaced it.
 */
export async function withLock<T>(path: string, work: () => T): Promise<T> {
  const deadline = performance.now() + PATIENCE_MS;
  for (let tries = 1; performance.now() < deadline; tries++) {
    const claim = scratchPath(path, 'lock');
    writeFileSync(claim, '');
    try {
      if (!hasRival(path, claim)) return work();
    } finally {
      // Failing to remove the claim must not fail work that is done. It is swept up once this process has ended.
      ifPossible(() => persist(() => unlinkSync(claim)));
    }
    await sleep(Math.random() * Math.min(2 ** tries, MAX_PAUSE_MS));
  }
  throw Object.assign(new Error(`${path} is locked.`), { code: 'ELOCKED' });
}

function hasRival(path: string, claim: string): boolean {
  const isClaim = (name: string) => name.replace(/\.[^.]+\.lock$/, '') === basename(path);
  return sweep(dirname(path)).some((other) => basename(other) !== basename(claim) && isClaim(basename(other)));
}
