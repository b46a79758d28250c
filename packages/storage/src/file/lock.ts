import { lstatSync, mkdirSync, readdirSync, rmdirSync, unlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, ifPossible, persist } from './faults.ts';
import { isRecent, LOCK_LIFE_MS, scratchPath, sweep } from './scratch.ts';

/** Long enough to outlast any one claim. */
const PATIENCE_MS = LOCK_LIFE_MS * 1.5;
const MAX_PAUSE_MS = 50;

/**
 * Runs synchronous `work` while nobody else does for this path. A taker leaves a claim and then looks for others, so
 * of any two, at least one sees the other and steps back. Each claim has a name of its own: with one shared name, as
 * in proper-lockfile, a taker that clears a dead lock can remove the live one that has just replaced it.
 */
export async function withLock<T>(path: string, work: () => T): Promise<T> {
  const deadline = performance.now() + PATIENCE_MS;
  for (let tries = 1; performance.now() < deadline; tries++) {
    const claim = scratchPath(path, 'lock');
    writeFileSync(claim, '');
    try {
      if (!hasRival(path, claim) && closeGate(`${path}.lock`)) {
        try {
          return work();
        } finally {
          ifPossible(() => rmdirSync(`${path}.lock`));
        }
      }
    } finally {
      // Whatever happened stands, and a claim that cannot be removed expires by itself.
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

/** Version 1.0 knows no claims. Its lock is an empty folder, the gate, which it gives up on after five seconds. */
const GATE_LIFE_MS = 5000;
/** Our gates are read-only, which tells one that a kill left behind from one that version 1.0 is holding. */
const READ_ONLY = 0o555;

/** Shuts version 1.0 out, or returns false if it is inside. Only the holder of the one claim comes here. */
function closeGate(gate: string): boolean {
  const stats = lstatSync(gate, { throwIfNoEntry: false });
  if (stats) {
    // Anything but an empty folder is somebody's own, and shuts version 1.0 out as it is.
    if (!stats.isDirectory() || ifPossible(() => readdirSync(gate))?.length) return true;
    if (stats.mode & 0o200 && isRecent(stats.mtimeMs, GATE_LIFE_MS)) return false;
    ifPossible(() => rmdirSync(gate));
  }
  try {
    mkdirSync(gate, READ_ONLY);
    return true;
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
    // Either a dead gate could not be removed, or version 1.0 has just got in first.
    return stats !== undefined && lstatSync(gate, { throwIfNoEntry: false })?.mtimeMs === stats.mtimeMs;
  }
}
