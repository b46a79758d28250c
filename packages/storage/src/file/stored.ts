import { readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { KINDS } from '../collections/table.ts';
import { ifPossible } from './faults.ts';
import { followLink } from './replace-file.ts';

// A data folder may hold the player's other files too, as a checkout's root does. These are the names that are ours.
const FILES = /^(highscore.*\.txt|(settings|claim|slips)\.json)$/;
const FOLDERS = ['history', 'unfinished', 'dodger', 'records', 'notes', 'hints', ...KINDS.map(([name]) => name)];

/** Whether writing to `path` would replace or add to the data kept in `folder`, by whatever links either is reached. */
export function isStoredIn(folder: string, path: string): boolean {
  const target = placeOf(path);
  if (dirname(target) === placeOf(folder) && FILES.test(basename(target))) return true;
  const subfolders = FOLDERS.map((name) => join(folder, name));
  const files = [
    ...pathsIn(folder).filter((file) => FILES.test(basename(file))),
    ...subfolders.flatMap((subfolder) => pathsIn(subfolder)),
  ];
  return [...subfolders, ...files].some((stored) => (target + sep).startsWith(placeOf(stored) + sep));
}

function pathsIn(folder: string): string[] {
  return (ifPossible(() => readdirSync(folder)) ?? []).map((name) => join(folder, name));
}

/** Where a write would land. It is in lower case, since many disks do not tell the cases apart. */
function placeOf(path: string): string {
  return realPathOf(ifPossible(() => followLink(path)) ?? path).toLowerCase();
}

/** For a path whose last parts may not exist yet. */
function realPathOf(path: string): string {
  const parent = dirname(path);
  return ifPossible(() => realpathSync(path)) ?? (parent === path ? path : join(realPathOf(parent), basename(path)));
}
