import type { Coach } from '@codebreaker/referee';
import type { ReactiveControllerHost } from 'lit';
import { coach } from '../services/coach.ts';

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

  async ask<T>(job: (coach: Coach) => Promise<T>, use: (answer: T) => void): Promise<void> {
    const question = (this.#question = {});
    this.#host.requestUpdate();
    try {
      const answer = await job(coach);
      if (this.#question === question) use(answer);
    } catch (error) {
      // The player has been told by the coach.
      console.error(error);
    }
    if (this.#question === question) this.drop();
  }

  /** Disowns the question under way: the position has changed. */
  drop(): void {
    this.#question = undefined;
    this.#host.requestUpdate();
  }
}
