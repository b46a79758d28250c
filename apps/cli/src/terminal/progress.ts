import type { Tool } from '../context.ts';
import { widthOf } from './columns.ts';
import { t } from './words.ts';

const QUIET_MS = 1000;

/**
 * Runs some work, and shows on stderr how far it is once a second has passed. It draws from the work's own callback,
 * since no timer fires while this thread works, and from a timer while others do. It leaves Ctrl-C to the system, which
 * stops the process and all its threads at once.
 */
export async function withProgress<T>(
  { stderr, platform }: Tool,
  work: (onProgress: (fraction: number) => void) => Promise<T>,
): Promise<T> {
  const started = platform.now().getTime();
  const interval = stderr.isTTY ? 100 : 5000;
  let due = started + QUIET_MS;
  let done = 0;
  let line = '';

  function show(fraction = done): void {
    done = fraction;
    const now = platform.now().getTime();
    if (now < due) return;
    due = now + interval;
    line = t('terminal.working', { percent: Math.floor(done * 100), seconds: Math.floor((now - started) / 1000) });
    stderr.write(stderr.isTTY ? `\r${line}` : `${line}\n`);
  }

  const timer = setInterval(show, 250);
  try {
    return await work(show);
  } finally {
    clearInterval(timer);
    if (line && stderr.isTTY) stderr.write(`\r${' '.repeat(widthOf(line))}\r`);
  }
}
