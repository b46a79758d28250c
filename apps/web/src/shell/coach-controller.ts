import type { Remote } from 'comlink';
import type { ReactiveControllerHost } from 'lit';
import type { Coach } from './worker.ts';
import { notify, RELOAD } from './notices.ts';

/** Puts questions to the solver's worker, and passes on only the answer to the latest one. */
export class CoachController {
  readonly #host: ReactiveControllerHost;
  #question: object | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  get isThinking(): boolean {
    return this.#question !== undefined;
  }

  async ask<T>(job: (coach: Remote<Coach>) => Promise<T>, use: (answer: T) => void): Promise<void> {
    const question = (this.#question = {});
    this.#host.requestUpdate();
    try {
      const { inWorker } = await import('./coach-connection.ts');
      const answer = await inWorker(job);
      if (this.#question === question) use(answer);
    } catch (error) {
      console.error(error);
      notify({ text: 'The coach could not be loaded.', action: RELOAD });
    }
    if (this.#question === question) this.drop();
  }

  /** Disowns the question under way: the position has changed. */
  drop(): void {
    this.#question = undefined;
    this.#host.requestUpdate();
  }
}
