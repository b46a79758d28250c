import {
  chmodSync,
  chownSync,
  existsSync,
  lstatSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { ifPossible, persist } from './faults.ts';
import { scratchPath } from './scratch.ts';

/** Where a path leads, even if it is a link to a file that does not exist yet. */
export function followLink(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()
    ? resolve(dirname(path), readlinkSync(path))
    : path;
}

/**
 * Writes beside the file and renames over it, so that a reader or a crash finds the old text or the new.
 * The packages made for this (write-file-atomic 7, atomically 2) take a short write on a full disk for a whole one.
 */
export function replaceFile(path: string, text: string): void {
  const target = followLink(path);
  const temporary = scratchPath(target, 'tmp');
  try {
    const old = statSync(target, { throwIfNoEntry: false });
    writeFileSync(temporary, text, { mode: old?.mode, flush: true });
    if (old) {
      // Only root may give a file away, the umask has cut the mode, and some disks keep neither.
      ifPossible(() => chownSync(temporary, process.getuid?.() === 0 ? old.uid : -1, old.gid));
      ifPossible(() => chmodSync(temporary, old.mode));
    }
    persist(() => renameSync(temporary, target));
  } catch (error) {
    ifPossible(() => rmSync(temporary, { force: true }));
    throw error;
  }
}
