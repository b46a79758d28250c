import { score, type Code } from '@codebreaker/engine';
import { explainPegs } from '@codebreaker/engine/explain-pegs';
import { canTryAgain, type Played } from '@codebreaker/referee';
import { describeSum, type Review, type ReviewRow } from '@codebreaker/solver';
import { marksOn } from '@codebreaker/solver/bets/draft';
import { describeRow, describeTerms, type RowCommentary } from '@codebreaker/solver/words/commentary';
import { sumTerms } from '@codebreaker/solver/words/review-sum';
import { describeTakeaway } from '@codebreaker/solver/words/takeaway';
import { html, LitElement, nothing, svg } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { codePegs, keyPegs, pegStyles, phrase } from '../board/peg.ts';
import { markedPegs, rowMarkStyles } from '../board/row-marks.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { guideLink } from '../ui/guide-link.ts';
import { retryLink } from '../links/review-links.ts';
import { cureLink } from './cure-link.ts';
import { reviewStyles } from './review-panel.styles.ts';
import './side-by-side.ts';
import { splitPicture, splitStyles } from './split-picture.ts';

/** From the middle of one peg to the middle of the next, in the pairing diagram. */
const PITCH = 30;

@customElement('cb-review')
export class ReviewPanel extends LitElement {
  static override styles = [controlStyles, pegStyles, rowMarkStyles, reviewStyles, splitStyles];

  @property({ attribute: false }) played!: Played;
  @property({ attribute: false }) review!: Review;

  /** Only these rows have their notes drawn, since a game may have hundreds. */
  @state() private opened: readonly number[] = [];
  /** The coach has to play its game, so it does so only when asked. */
  @state() private wantsCoach = false;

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
      ${this.#renderTakeaway()} ${review.takeaway ? this.#renderRetry(review.takeaway) : nothing}
      <ol class=${this.played.rules.pegs > 5 ? 'wide' : ''}>
        ${review.rows.map((row, index) => this.#renderRow(row, index))}
      </ol>
      <p class="muted">${describeTerms(review)}</p>
      <details class="fold" @toggle=${() => (this.wantsCoach = true)}>
        <summary>The coach's own game</summary>
        ${this.wantsCoach ? html`<cb-side-by-side .played=${this.played}></cb-side-by-side>` : nothing}
      </details>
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
      ${habit && (cureLink(habit) ?? guideLink(habit, 'More on this in the guide'))}
    </div>`;
  }

  #renderRetry(row: number) {
    if (!canTryAgain(this.played, this.review, row)) return nothing;
    const open = () => location.assign(retryLink(this.played, row));
    return html`<button @click=${open}>Try row ${row} again</button>`;
  }

  #renderRow(row: ReviewRow, index: number) {
    const { rules } = this.played;
    const commentary = describeRow(this.review, index);
    const { verdict } = row;
    return html`<li>
      <details @toggle=${() => (this.opened = [...this.opened, index])}>
        <summary class="row">
          <span class="number">${index + 1}</span>
          <span class="guess">${codePegs(rules, row.guess)}${keyPegs(rules, row)}</span>
          <span class="shrink muted">${commentary.shrink}</span>
          <span class="verdict"
            ><b class=${verdict}>${verdict}</b
            >${row.hinted ? html` <span class="muted">after a hint</span>` : nothing}</span
          >
        </summary>
        ${this.opened.includes(index) ? this.#renderNotes(row, index + 1, commentary) : nothing}
      </details>
    </li>`;
  }

  #renderNotes(row: ReviewRow, number: number, { cost, luck, shrink, notes, picture }: RowCommentary) {
    const { rules } = this.played;
    const { lesson, verdict } = row;
    return html`<div class="inset stack notes">
      <p class="muted">
        ${verdict}${cost && `, ${cost}`}${row.correct === rules.pegs ? '' : ` · ${shrink}`}
        ${luck && html`<span class="luck">· ${luck}</span>`}
      </p>
      ${lesson ? html`<h4>${lesson.habit === 'other' ? lesson.title : guideLink(lesson.habit, lesson.title)}</h4>` : nothing}
      ${notes.map((note) => html`<p>${phrase(rules, note)}</p>`)} ${picture ? splitPicture(rules, picture) : nothing}
      ${lesson && cureLink(lesson.habit)} ${number === this.review.takeaway ? nothing : this.#renderRetry(number)}
      <h4>Why these pegs?</h4>
      ${this.#renderPairing(row.guess)}
    </div>`;
  }

  #renderPairing(guess: Code) {
    const { rules, secret } = this.played;
    const explanations = explainPegs(rules, secret, guess);
    const row = { number: 1, guess, ...score(secret, guess) };
    const middle = (slot: number) => slot * PITCH + 13;
    const lines = explanations.map(({ match }, slot) =>
      match === undefined
        ? nothing
        : svg`<line class=${match === slot ? '' : 'misplaced'} x1=${middle(slot)} y1="2" x2=${middle(match)} y2="34" />`,
    );
    return html`<div class="stack pairing">
      <p>${markedPegs(rules, row, 1, { marks: marksOn(row, secret) })}Guess</p>
      <svg aria-hidden="true" width=${rules.pegs * PITCH} height="36">${lines}</svg>
      <p>${codePegs(rules, secret)}Code</p>
      <ul>
        ${explanations.map(({ text }) => html`<li>${text}</li>`)}
      </ul>
    </div>`;
  }
}
