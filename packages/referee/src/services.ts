import type { Platform } from '@codebreaker/engine';
import type { WordOptions } from '@codebreaker/solver';
import type { Store } from '@codebreaker/storage';
import type { JOBS } from './jobs.ts';

type Jobs = typeof JOBS;

/** The solver, wherever it runs. A coach that cannot work rejects. */
export type Coach = {
  readonly [Job in keyof Jobs]: (...args: Parameters<Jobs[Job]>) => Promise<ReturnType<Jobs[Job]>>;
};

/** What the referee is handed, so that whole flows run without a terminal or a browser. */
export interface Services {
  readonly store: Store;
  readonly platform: Platform;
  readonly coach: Coach;
  /** What the coach calls key pegs in this app. */
  readonly words?: WordOptions;
}
