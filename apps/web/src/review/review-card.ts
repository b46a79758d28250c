import type { Code, Rules } from '@codebreaker/engine';
import type { Review } from '@codebreaker/solver';
import { html, LitElement, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { CoachController } from '../shell/coach-controller.ts';
import { controlStyles } from '../ui/controls.styles.ts';

export interface Played {
  readonly rules: Rules;
  readonly secret: Code;
  readonly guesses: readonly Code[];
  /** Hears the review's total loss, even if the player has moved on by then. */
  readonly keepLoss?: (loss: number) => void;
}

/** Has a game reviewed, and shows the result. */
@customElement('cb-review-card')
export class ReviewCard extends LitElement {
  static override styles = controlStyles;

  @property({ attribute: false }) played!: Played;

  @state() private review: Review | undefined;
  readonly #coach = new CoachController(this);

  override willUpdate(changed: PropertyValues): void {
    if (!changed.has('played')) return;
    const { played } = this;
    this.review = undefined;
    void this.#coach.ask(
      async (coach) => {
        const [review] = await Promise.all([
          coach.review(played.rules, played.secret, played.guesses),
          import('./review-panel.ts'),
        ]);
        played.keepLoss?.(review.loss);
        return review;
      },
      (review) => (this.review = review),
    );
  }

  override render() {
    const { rules, secret } = this.played;
    return html`<section class="card" aria-labelledby="title" aria-busy=${this.#coach.isThinking}>
      <h2 id="title">Review</h2>
      ${
        this.review
          ? html`<cb-review .rules=${rules} .secret=${secret} .review=${this.review}></cb-review>`
          : html`<p class="muted">${this.#coach.isThinking ? 'Working it out…' : 'Not available.'}</p>`
      }
    </section>`;
  }
}
