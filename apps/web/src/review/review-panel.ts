import { explainPegs, type Code, type Rules } from '@codebreaker/engine';
import { describeRow, describeSum, sumTerms, type Review, type ReviewRow } from '@codebreaker/solver';
import { html, LitElement, nothing, svg } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { codePegs, keyPegs, pegStyles, phrase } from '../board/peg.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { reviewStyles } from './review-panel.styles.ts';

/** From the middle of one peg to the middle of the next, in the pairing diagram. */
const PITCH = 30;

@customElement('cb-review')
export class ReviewPanel extends LitElement {
  static override styles = [controlStyles, pegStyles, reviewStyles];

  @property({ attribute: false }) rules!: Rules;
  @property({ attribute: false }) secret!: Code;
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
      <p class="inset sum" role="img" aria-label=${describeSum(review)}>${terms}</p>
      <ol class=${this.rules.pegs > 5 ? 'wide' : ''}>
        ${review.rows.map((row, index) => this.#renderRow(row, index))}
      </ol>
      <p class="muted">
        A row's cost is how many guesses it adds, on average, to perfect play from that point. Luck is how much kinder
        or harsher the key pegs were than average.
        ${review.exact ? nothing : 'Rows with too many codes left to search are estimates.'}
      </p>
    </div>`;
  }

  #renderRow(row: ReviewRow, index: number) {
    const { rules } = this;
    const { cost, shrink, bar, notes } = describeRow(this.review, index);
    const lengths = { before: `width:${100 * bar.before}%`, after: `width:${(100 * bar.after) / bar.before}%` };
    return html`<li>
      <div class="row">
        <span class="number">${index + 1}</span>
        <span class="guess">${codePegs(rules, row.guess)}${keyPegs(rules, row)}</span>
        <span class="shrink"
          >${shrink}${bar.after > 0 ? html`<span class="bar" style=${lengths.before}><span style=${lengths.after}></span></span>` : nothing}</span
        >
        <span class="verdict"
          ><b class=${row.verdict}>${row.verdict}</b>${cost ? html`<span class="muted">${cost}</span>` : nothing}</span
        >
      </div>
      ${notes.length > 0 ? html`<div class="inset stack notes">${notes.map((note) => html`<p>${phrase(rules, note)}</p>`)}</div>` : nothing}
      <details>
        <summary class="muted">Why these pegs?</summary>
        ${this.#renderPairing(row.guess)}
      </details>
    </li>`;
  }

  #renderPairing(guess: Code) {
    const { rules, secret } = this;
    const explanations = explainPegs(rules, secret, guess);
    const middle = (slot: number) => slot * PITCH + 13;
    const lines = explanations.map(({ match }, slot) =>
      match === undefined
        ? nothing
        : svg`<line class=${match === slot ? '' : 'misplaced'} x1=${middle(slot)} y1="2" x2=${middle(match)} y2="34" />`,
    );
    return html`<div class="inset stack pairing">
      <p>${codePegs(rules, guess)}Guess</p>
      <svg aria-hidden="true" width=${rules.pegs * PITCH} height="36">${lines}</svg>
      <p>${codePegs(rules, secret)}Code</p>
      <ul>
        ${explanations.map(({ text }) => html`<li>${text}</li>`)}
      </ul>
    </div>`;
  }
}
