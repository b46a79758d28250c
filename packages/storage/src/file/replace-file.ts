import { randomUUID } from 'node:crypto';
import {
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
  const temporary = `${target}.${randomUUID()}.tmp`;
  try {
    const mode = statSync(target, { throwIfNoEntry: false })?.mode;
    writeFileSync(temporary, text, { mode, flush: true });
    renameSync(temporary, target);
  } finally {
    rmSync(temporary, { force: true });
  }
}
