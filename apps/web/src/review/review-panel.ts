import { explainPegs, type Code } from '@codebreaker/engine';
import { canTryAgain, type Played } from '@codebreaker/referee';
import {
  describeRow,
  describeSum,
  describeTakeaway,
  sumTerms,
  type Review,
  type ReviewRow,
} from '@codebreaker/solver/parts';
import { html, LitElement, nothing, svg } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { codePegs, keyPegs, pegStyles, phrase } from '../board/peg.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { guideLink } from '../ui/guide-link.ts';
import { retryLink } from './address.ts';
import { reviewStyles } from './review-panel.styles.ts';

/** From the middle of one peg to the middle of the next, in the pairing diagram. */
const PITCH = 30;

@customElement('cb-review')
export class ReviewPanel extends LitElement {
  static override styles = [controlStyles, pegStyles, reviewStyles];

  @property({ attribute: false }) played!: Played;
  @property({ attribute: false }) review!: Review;

  override render() {
    const { review } = this;
    const terms = sumTerms(review).map(
      ({ sign, value, label }) =>
        html`${sign && html`<span class="muted">${sign}</span>`}<span class="term"
            ><b>${value}</b><span class="muted">${label}</span></span
          >`,
    );
    return html`<div class="stack">
      <p class="inset sum" role="img" aria-label=${describeSum(review)}>
        ${terms}${review.exact ? nothing : html`<span class="muted estimate">These figures are estimates.</span>`}
      </p>
      ${this.#renderTakeaway()} ${review.takeaway ? this.#renderRetry(review.takeaway, 'primary') : nothing}
      <ol class=${this.played.rules.pegs > 5 ? 'wide' : ''}>
        ${review.rows.map((row, index) => this.#renderRow(row, index))}
      </ol>
      <p class="muted">
        Cost is how many guesses a row adds to perfect play, on average.
        ${
          review.dodged
            ? 'The dodging is what the dodger added by always leaving the most codes.'
            : 'Luck is how much kinder or harsher the key pegs were than average.'
        }
      </p>
    </div>`;
  }

  #renderTakeaway() {
    const takeaway = describeTakeaway(this.review);
    if (!takeaway) return nothing;
    const { lead, title, text, habit } = takeaway;
    return html`<div class="takeaway">
      <p class="lead ${this.review.takeaway ? 'Slip' : 'Best'}">${lead}</p>
      <h3>${title}</h3>
      <p>${phrase(this.played.rules, text)}</p>
      ${habit ? guideLink(habit, 'More on this in the guide') : nothing}
    </div>`;
  }

  #renderRetry(row: number, kind = '') {
    if (!canTryAgain(this.played, this.review, row)) return nothing;
    const open = () => location.assign(retryLink(this.played, row));
    return html`<button class=${kind} @click=${open}>Try row ${row} again</button>`;
  }

  #renderRow(row: ReviewRow, index: number) {
    const { rules, hintedRows } = this.played;
    const { cost, shrink, notes } = describeRow(this.review, index);
    const { lesson, verdict } = row;
    const isWin = row.correct === rules.pegs;
    return html`<li>
      <details>
        <summary class="row">
          <span class="number">${index + 1}</span>
          <span class="guess">${codePegs(rules, row.guess)}${keyPegs(rules, row)}</span>
          <span class="shrink muted ${isWin ? 'won' : ''}">${shrink}</span>
          <span class="verdict"
            ><b class=${verdict}>${verdict}</b
            >${hintedRows?.includes(index + 1) ? html` <span class="muted">after a hint</span>` : nothing}</span
          >
        </summary>
        <div class="inset stack notes">
          <p class="muted">${verdict}${cost && `, ${cost}`}${isWin ? '' : ` · ${shrink}`}</p>
          ${lesson ? html`<h4>${lesson.habit === 'other' ? lesson.title : guideLink(lesson.habit, lesson.title)}</h4>` : nothing}
          ${notes.map((note) => html`<p>${phrase(rules, note)}</p>`)}
          ${lesson && index + 1 !== this.review.takeaway ? this.#renderRetry(index + 1) : nothing}
          <h4>Why these pegs?</h4>
          ${this.#renderPairing(row.guess)}
        </div>
      </details>
    </li>`;
  }

  #renderPairing(guess: Code) {
    const { rules, secret } = this.played;
    const explanations = explainPegs(rules, secret, guess);
    const middle = (slot: number) => slot * PITCH + 13;
    const lines = explanations.map(({ match }, slot) =>
      match === undefined
        ? nothing
        : svg`<line class=${match === slot ? '' : 'misplaced'} x1=${middle(slot)} y1="2" x2=${middle(match)} y2="34" />`,
    );
    return html`<div class="stack pairing">
      <p>${codePegs(rules, guess)}Guess</p>
      <svg aria-hidden="true" width=${rules.pegs * PITCH} height="36">${lines}</svg>
      <p>${codePegs(rules, secret)}Code</p>
      <ul>
        ${explanations.map(({ text }) => html`<li>${text}</li>`)}
      </ul>
    </div>`;
  }
}
