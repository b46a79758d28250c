import { cluesOf } from '@codebreaker/engine/feedback';
import { say, sentences } from '@codebreaker/messages';
import {
  cardOf,
  describeFigures,
  describeFootnotes,
  describeRemark,
  describeSide,
  describeVerdict,
  nameFriend,
  ROW_SIGNS,
  signsOf,
  type Card,
  type Comparison,
  type Finished,
  type Friend,
  type RowSign,
  type Side,
} from '@codebreaker/referee';
import type { Review } from '@codebreaker/solver/coach';
import { describeTerms, sumLines } from '@codebreaker/solver/words';
import { nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { guessTable, guessTableStyles } from '../board/guess-table.ts';
import { training } from '../services/training.ts';
import { CoachController } from '../shell/coach-controller.ts';
import '../shell/skill-figure.ts';
import { Component } from '../ui/component.ts';
import { html } from '../ui/html.ts';
import { chevronIcon } from '../ui/icons.ts';
import { reveal } from '../ui/reveal.ts';
import { reviewStyles } from './review.styles.ts';
import { retryButton, rowDetails, rowDetailStyles } from './row-details.ts';

/** A view makes its `Finished` anew at each update, which is no reason to review it again. */
export function isAnotherGame(one: Finished, other?: Finished): boolean {
  const textOf = ({ game, played, friends }: Finished) =>
    JSON.stringify([game?.id, played.secret, played.guesses, friends]);
  return !other || textOf(one) !== textOf(other);
}

function signOf(sign: RowSign) {
  const name = say(`review.sign.${sign}`);
  return html`<span class="tally ${sign}" role="img" aria-label=${name} title=${name}>${ROW_SIGNS[sign]}</span>`;
}

function sumOf(review: Review) {
  const lines = sumLines(review).map(
    ({ label, figure }) =>
      html`<dt>${label}</dt>
        <dd>${figure}</dd>`,
  );
  return html`<dl class="inset sum">${lines}</dl>
    <p class="muted">${describeTerms(review)}</p>`;
}

/**
 * One sentence on a finished game, then whatever is put inside this element, then the rows, which open for more. They
 * stand beside a friend's if there is one. Fires `reviewed`, and `friend` when the player picks another.
 */
@customElement('cb-review')
export class GameReview extends Component {
  static override styles = [guessTableStyles, rowDetailStyles, reviewStyles];

  @property({ attribute: false, hasChanged: isAnotherGame }) finished!: Finished;
  /** Asks the referee for the review. It is called once for each game. */
  @property({ attribute: false }) ask!: () => Promise<Review>;
  /** Whether the player has just ended the game, rather than come to look at it. */
  @property({ type: Boolean }) ending = false;

  @state() private review?: Review;
  @state() private card?: Card;
  @state() private rival?: Friend | 'coach';
  @state() private comparison?: Comparison;
  @state() private openRow?: number;
  @state() private showsFigures = false;
  readonly #reviewer = new CoachController(this);
  readonly #comparer = new CoachController(this);

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('finished')) return;
    const { finished, ending } = this;
    const show = (review?: Review) => {
      this.review = review;
      this.card = ending ? training.cards.after(finished, review) : review && cardOf(finished.played, review);
    };
    show();
    this.openRow = undefined;
    this.#compareWith(finished.friends[0]);
    if (finished.played.guesses.length === 0) this.#reviewer.drop();
    else void this.#reviewer.ask(this.ask, (review) => (show(review), this.emit('reviewed')));
  }

  #compareWith(rival: Friend | 'coach' | undefined): void {
    this.rival = rival;
    this.comparison = undefined;
    if (!rival) return this.#comparer.drop();
    void this.#comparer.ask(
      () => training.comparisons.compare(this.finished, rival === 'coach' ? undefined : rival),
      (comparison) => (this.comparison = comparison),
    );
  }

  async #toggle(row: number): Promise<void> {
    this.openRow = row === this.openRow ? undefined : row;
    await this.updateComplete;
    const details = this.find('.details');
    if (details) reveal(details);
  }

  /** The whole of a row opens it, as its number does. */
  #pressRow({ target }: Event): void {
    const pressed = target as Element;
    if (!pressed.closest('button')) pressed.closest('tr')?.querySelector('button')?.click();
  }

  override render() {
    const { finished, review, comparison, openRow } = this;
    const isBusy = this.#reviewer.isThinking || this.#comparer.isThinking;
    const sides = comparison?.sides.map((side) => this.#renderSide(side));
    return html`<div class="stack" aria-busy=${isBusy}>
      <div class="remark" aria-live="polite">
        ${comparison ? this.#renderVerdict(comparison) : this.#renderRemark()}
      </div>
      <slot></slot>
      ${finished.friends.length > 1 ? this.#renderFriends() : nothing}
      <div class=${sides ? 'sides' : ''} style="--slots:${finished.played.rules.pegs}" @click=${this.#pressRow}>
        ${sides ?? this.#renderRows()}
      </div>
      ${review && openRow ? keyed(openRow, rowDetails(finished.played, review, openRow)) : nothing}
      ${comparison && this.card ? html`<div class="remark">${this.#renderRemark()}</div>` : nothing}
      ${review || comparison ? this.#renderMore() : nothing}
    </div>`;
  }

  #renderVerdict(comparison: Comparison) {
    return html`<h3>${describeVerdict(comparison)}</h3>
      <p class="muted">${sentences(...describeFootnotes(comparison))}</p>`;
  }

  #renderRemark() {
    const { played } = this.finished;
    if (!this.card) return this.#reviewer.isThinking ? html`<p class="muted">${say('common.thinking')}</p>` : nothing;
    const { remark, retry } = this.card;
    return html`<p>${describeRemark(remark)}</p>
      ${retry && retryButton(played, retry)}`;
  }

  #renderFriends() {
    const pick = (friend: Friend) => (this.#compareWith(friend), this.emit('friend', friend));
    const isPicked = ({ game }: Friend) => typeof this.rival === 'object' && this.rival.game.mark === game.mark;
    return html`<div class="wrapping choice" role="group" aria-label=${say('review.compareWith')}>
      ${this.finished.friends.map(
        (friend) =>
          html`<button class="quiet" aria-pressed=${isPicked(friend)} @click=${() => pick(friend)}>
            ${nameFriend(friend)}
          </button>`,
      )}
    </div>`;
  }

  #renderRows() {
    const { card, openRow } = this;
    const { rules, secret, guesses } = this.finished.played;
    const lit = openRow ?? card?.mends;
    const open = {
      icon: chevronIcon,
      label: (row: number) => say('review.moreOnRow', { row }),
      run: (row: number) => void this.#toggle(row),
    };
    const clues = cluesOf(secret, guesses);
    const signs = card?.signs?.map(signOf);
    return guessTable(rules, clues, { action: this.review && open, signs, marked: lit ? [lit] : [] });
  }

  #renderSide(side: Side) {
    const { name, outcome } = describeSide(side);
    const { who, played, review } = side;
    const signs = this.card && !this.card.signs ? undefined : signsOf(review).map(signOf);
    const isOther = who === 'friend' || who === 'coach';
    return html`<div class="side" role="group" aria-label=${name}>
      <div>
        <b><bdi>${name}</bdi></b>
        <p class="muted">${outcome}</p>
      </div>
      ${isOther ? guessTable(played.rules, review.rows, { name: say('review.rowsOf', { name }), signs }) : this.#renderRows()}
    </div>`;
  }

  #renderMore() {
    const isBesideCoach = this.rival === 'coach';
    const toggleCoach = () => this.#compareWith(isBesideCoach ? this.finished.friends[0] : 'coach');
    return html`<div class="stack muted more">
      <details @toggle=${() => (this.showsFigures = true)}>
        <summary>${say('review.choicesAndLuck')}</summary>
        ${this.showsFigures ? this.#renderFigures() : nothing}
      </details>
      ${this.review && html`<button class="quiet" aria-pressed=${isBesideCoach} @click=${toggleCoach}>${say('review.coachsGame')}</button>`}
    </div>`;
  }

  #renderFigures() {
    const { review, comparison } = this;
    const { game, played } = this.finished;

    return html`<div class="stack">
      ${comparison && describeFigures(comparison).map((line) => html`<p>${line}</p>`)} ${review && sumOf(review)}
      ${game && !played.isDodged ? keyed(game.id, html`<cb-skill brief .rules=${played.rules}></cb-skill>`) : nothing}
    </div>`;
  }
}
