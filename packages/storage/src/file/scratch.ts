import { lstatSync, readdirSync, readFileSync, readlinkSync, unlinkSync } from 'node:fs';
import { hostname, uptime } from 'node:os';
import { join } from 'node:path';
import { codeOf, ifPossible } from './faults.ts';

/** How long a lock stands if its owner cannot be seen from here, being on another machine or in another container. */
export const LOCK_LIFE_MS = 20_000;
/** How long it stands if a process has the owner's ID, but might be a later one that was given the same ID. */
const RUNNING_LOCK_LIFE_MS = 10 * 60_000;
/** A temporary file is in nobody's way, so it can wait for a writer that was suspended. */
const TEMPORARY_LIFE_MS = 24 * 60 * 60_000;

// The menu needs none of this, and it takes a while to load.
const crypto = () => process.getBuiltinModule('node:crypto');
const randomHex = (bytes: number) => crypto().randomBytes(bytes).toString('hex');

let knownScope: string | undefined;

/** Two processes share a scope only if a process ID means the same to both. A scope that cannot be known is random. */
const ownScope = () =>
  (knownScope ??= crypto()
    .createHash('sha256')
    .update(`${hostname()} ${ifPossible(describeScope) ?? randomHex(8)}`)
    .digest('hex')
    .slice(0, 8));
const SCRATCH_NAME = /\.([\da-f]{8})-(\d+)-(?:(\d*)-)?[\da-f]{12}\.(tmp|lock)$/;

/** A path for a short-lived file beside `path`. It names its owner, and is never used twice. */
export function scratchPath(path: string, kind: 'tmp' | 'lock'): string {
  return `${path}.${ownScope()}-${process.pid}-${startTimeOf('self') ?? ''}-${randomHex(6)}.${kind}`;
}

/** Removes the scratch files that killed processes left in a folder, and returns the paths of those still in use. */
export function sweep(folder: string): string[] {
  const inUse = [];
  for (const name of readdirSync(folder)) {
    const parts = SCRATCH_NAME.exec(name);
    if (!parts) continue;
    const path = join(folder, name);
    if (isAbandoned(path, parts)) ifPossible(() => unlinkSync(path));
    else inUse.push(path);
  }
  return inUse;
}

function isAbandoned(path: string, [, scope, pid, startTime, kind]: RegExpExecArray): boolean {
  if (scope === ownScope()) {
    if (!isRunning(Number(pid))) return true;
    const actualStart = startTime && startTimeOf(pid!);
    if (actualStart) return actualStart !== startTime;
  }
  const life = kind === 'tmp' ? TEMPORARY_LIFE_MS : scope === ownScope() ? RUNNING_LOCK_LIFE_MS : LOCK_LIFE_MS;
  const stats = lstatSync(path, { throwIfNoEntry: false });
  // A time far ahead was set by a wrong clock, and waiting for it could take years.
  return !stats || Math.abs(Date.now() - stats.mtimeMs) >= life;
}

/** A host name is not enough: containers and WSL can share their host's, and still number their own processes. */
function describeScope(): string | undefined {
  // These have no boot ID to read. The minute of the boot tells apart two machines of one name.
  if (['darwin', 'win32'].includes(process.platform)) return String(Math.round(Date.now() / 60_000 - uptime() / 60));
  // More than one ID here means that /proc lists the processes of an outer namespace, and not ours.
  if (!/^NSpid:\s+\d+$/m.test(readFileSync('/proc/self/status', 'utf8'))) return undefined;
  // A time namespace shifts the start times that a process reads. Older kernels have none.
  const namespaces = [readlinkSync('/proc/self/ns/pid'), ifPossible(() => readlinkSync('/proc/self/ns/time'))];
  return [readFileSync('/proc/sys/kernel/random/boot_id', 'utf8'), ...namespaces].join();
}

/** Known on Linux only. A zombie, which has died but is still listed until its parent notices, gives "ended". */
function startTimeOf(pid: string): string | undefined {
  const stat = ifPossible(() => readFileSync(`/proc/${pid}/stat`, 'utf8'));
  // The fields follow the program's name, which is in parentheses and may hold spaces.
  const fields = stat?.slice(stat.lastIndexOf(')') + 2).split(' ');
  return fields?.[0] === 'Z' ? 'ended' : fields?.[19];
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
