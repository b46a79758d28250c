import type { Coach } from './services.ts';

/** A coach whose jobs all go through one function. */
export function coachThat(run: (job: keyof Coach, args: never[]) => Promise<unknown>): Coach {
  return new Proxy({} as Coach, {
    get:
      (_, job: keyof Coach) =>
      async (...args: never[]) =>
        run(job, args),
  });
}
