import type { Tool } from './context.ts';

const QUIET_MS = 1000;

/**
 * Shows on stderr how far some work is, once a second has passed. It draws from the work's own callback, since no
 * timer can fire meanwhile, and leaves Ctrl-C to the system, which stops the process at once.
 */
export function startProgress({ stderr, platform }: Tool) {
  const started = platform.now().getTime();
  const interval = stderr.isTTY ? 100 : 5000;
  let due = started + QUIET_MS;
  let line = '';
  return {
    report: (fraction: number): void => {
      const now = platform.now().getTime();
      if (now < due) return;
      due = now + interval;
      line = `Working: ${Math.floor(fraction * 100)}%, ${Math.floor((now - started) / 1000)} s (Ctrl-C stops)`;
      stderr.write(stderr.isTTY ? `\r${line}` : `${line}\n`);
    },
    end: (): void => {
      if (line && stderr.isTTY) stderr.write(`\r${' '.repeat(line.length)}\r`);
    },
  };
}

/** Runs synchronous work, with its progress shown. */
export function withProgress<T>(tool: Tool, work: (onProgress: (fraction: number) => void) => T): T {
  const { report, end } = startProgress(tool);
  try {
    return work(report);
  } finally {
    end();
  }
}
