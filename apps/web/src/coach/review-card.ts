import type { Played } from '@codebreaker/referee';
import type { Review } from '@codebreaker/solver';
import { html, LitElement, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { CoachController } from '../shell/coach-controller.ts';
import { controlStyles } from '../ui/controls.styles.ts';

/** Has a game reviewed, and shows the result. */
@customElement('cb-review-card')
export class ReviewCard extends LitElement {
  static override styles = controlStyles;

  @property({ attribute: false }) played!: Played;
  @property() heading = 'Review';
  /** Asks the referee for the review. It is called once for each `played`. */
  @property({ attribute: false }) ask!: () => Promise<Review>;

  @state() private review: Review | undefined;
  readonly #coach = new CoachController(this);

  override willUpdate(changed: PropertyValues): void {
    if (!changed.has('played')) return;
    this.review = undefined;
    void this.#coach.ask(
      async () => (await Promise.all([this.ask(), import('./review-panel.ts')]))[0],
      (review) => (this.review = review),
    );
  }

  override render() {
    return html`<section class="card" aria-labelledby="title" aria-busy=${this.#coach.isThinking}>
      <h2 id="title">${this.heading}</h2>
      ${
        this.review
          ? html`<cb-review .played=${this.played} .review=${this.review}></cb-review>`
          : html`<p class="muted">${this.#coach.isThinking ? 'Working it out…' : 'Not available.'}</p>`
      }
    </section>`;
  }
}
