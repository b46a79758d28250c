import type { Grader } from '@codebreaker/referee';
import type { Thread } from '../threads.ts';
import type { Module } from '../threads/modules.ts';

/** Grades on a thread, which starts with the first row. */
export function createGrader(): Grader & { stop(): void } {
  let thread: Promise<Thread<Module<'coach'>>> | undefined;
  const started = () => (thread ??= import('../threads.ts').then(({ startThread }) => startThread('coach')));
  return {
    gradeAhead: async (...args) => (await started()).call('gradeAhead', ...args),
    finishReview: async (...args) => (await started()).call('finishReview', ...args),
    // A thread that could not start needs no stopping.
    stop: () => void thread?.then((running) => running.stop()).catch(() => {}),
  };
}
