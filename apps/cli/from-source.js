#!/usr/bin/env node
// The command under `pnpm cli`, and after `npm install -g` of the repository. Nothing is built there: with a `build` or
// `prepare` script in the root package.json, npm reports success and leaves no working command. So this runs the
// TypeScript as it is, and the root package.json lists what that needs.
import { spawnSync } from 'node:child_process';

// Under `ulimit -v` WebAssembly starts only with this flag, and tsx crashes without it. It costs speed, so it waits.
const SMALL_MEMORIES = '--disable-wasm-trap-handler';
// Even then each memory takes 4 GB of addresses if it can, which may leave too few for Node. This makes that 256 MB.
const MEMORY_CAP = '--wasm-max-mem-pages=4096';

if (!process.execArgv.includes(SMALL_MEMORIES) && lacksAddresses()) {
  const args = [SMALL_MEMORIES, MEMORY_CAP, ...process.execArgv, ...process.argv.slice(1)];
  const { status, signal } = spawnSync(process.execPath, args, { stdio: 'inherit' });
  if (signal) process.kill(process.pid, signal);
  process.exitCode = status ?? 1;
} else {
  await import('./read-typescript.js');
  await import('./src/main.ts');
}

/** Each memory reserves gigabytes of addresses, and tsx and the solver hold several at once. */
function lacksAddresses() {
  try {
    Array.from({ length: 8 }, () => new WebAssembly.Memory({ initial: 0 }));
    return false;
  } catch (error) {
    return error instanceof RangeError;
  }
}
