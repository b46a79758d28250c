import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';

/** No thread needs more, with its tables and its memo. */
const BYTES_PER_CORE = 300_000_000;

const LIMITS = '/proc/self/limits';

/** How many threads can work at once. `memoryLimit` is that of a container, in bytes, or 0. */
export function usableCores(memoryLimit: number): number {
  // Each thread reserves gigabytes of addresses, and under `ulimit -v` one that cannot takes the whole process down.
  if (existsSync(LIMITS) && /^Max address space +\d/m.test(readFileSync(LIMITS, 'utf8'))) return 1;
  const memory = Math.min(totalmem(), memoryLimit || Infinity);
  return Math.max(1, Math.min(availableParallelism(), Math.floor(memory / BYTES_PER_CORE)));
}
