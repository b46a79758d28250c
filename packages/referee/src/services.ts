import type { Platform } from '@codebreaker/engine';
import type { Store } from '@codebreaker/storage';
import type { JOBS } from './jobs.ts';

type Jobs = typeof JOBS;

/** The solver, wherever it runs. A coach that cannot work rejects. */
export type Coach = {
  readonly [Job in keyof Jobs]: (...args: Parameters<Jobs[Job]>) => Promise<ReturnType<Jobs[Job]>>;
};

/** A coach whose jobs all go through one function. */
export function coachThat(run: (job: keyof Coach, args: never[]) => Promise<unknown>): Coach {
  return new Proxy({} as Coach, {
    get:
      (_, job: keyof Coach) =>
      async (...args: never[]) =>
        run(job, args),
  });
}

/** A second coach on a thread of its own, so that its work holds up neither a key nor a hint. It fails in silence. */
export type Grader = Pick<Coach, 'gradeAhead' | 'finishReview'>;

/** What the referee is handed, so that whole flows run without a terminal or a browser. */
export interface Services {
  readonly store: Store;
  readonly platform: Platform;
  readonly coach: Coach;
  /** Grades a game while it is played. Without one, all of that waits for the game's end. */
  readonly grader?: Grader;
}
