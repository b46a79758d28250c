import type { Rules } from '@codebreaker/engine';
import {
  playStrategy,
  type Bot,
  type PlayOptions,
  type Strategy,
  type StrategyResult,
} from '@codebreaker/solver/coach';
import { checkJob, playOnCores, roughSeconds, type Core } from '@codebreaker/solver/strategies';
import { Failure, type Context } from '../../context.ts';

/** A shorter job would not repay the start of its threads, which take far longer from the TypeScript source. */
const SHORT_SECONDS = import.meta.url.endsWith('.ts') ? 3 : 1;

export interface CoreOptions extends PlayOptions {
  /** The most cores to use. */
  readonly jobs?: number;
}

/** Node ends a thread whose heap is full, and a table that cannot be had is a `RangeError`. */
const isOutOfMemory = ({ name, code = '' }: NodeJS.ErrnoException) =>
  name === 'RangeError' || ['ERR_WORKER_OUT_OF_MEMORY', 'ERR_WORKER_INIT_FAILED'].includes(code);

/** What `playStrategy` gives. A long job is spread over a thread for each core. */
export async function playWithCores(
  context: Context,
  rules: Rules,
  strategy: Strategy | Bot,
  { jobs = Infinity, ...options }: CoreOptions,
): Promise<StrategyResult> {
  // A bot may count on being loaded once, and on being asked in order.
  const job = typeof strategy === 'string' && checkJob(rules, strategy, options);
  const count = job && roughSeconds(job) > SHORT_SECONDS ? Math.min(jobs, await context.cores()) : 1;
  if (!job || count < 2) return playStrategy(rules, strategy, options);

  const { startThread } = await import('../../threads/start.ts');
  const threads = Array.from({ length: count }, () => startThread('strategy'));
  try {
    return await playOnCores(job, threads as Core[], options.onProgress);
  } catch (error) {
    if (!isOutOfMemory(error as Error)) throw error;
    throw new Failure(`There is not enough memory for ${count} threads. Try --jobs ${Math.floor(count / 2)}.`);
  } finally {
    for (const thread of threads) thread.stop();
  }
}
