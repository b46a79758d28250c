import type { Game } from '@codebreaker/engine';
import {
  createComparisons,
  describeFigures,
  describeFootnotes,
  describeSide,
  describeVerdict,
  nameFriend,
  owesAnswer,
  type Comparison,
  type Friend,
  type Played,
  type Side,
} from '@codebreaker/referee';
import { html, LitElement, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { codePegs, keyPegs, pegStyles } from '../board/peg.ts';
import { CoachController } from '../shell/coach-controller.ts';
import '../shell/share-result.ts';
import { referee, services } from '../services/store.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { sideBySideStyles } from './side-by-side.styles.ts';

const comparisons = createComparisons(services, referee.reviews);

/** A finished game beside a friend's or, with no friends, the coach's. Where there are several, the player picks one. */
@customElement('cb-side-by-side')
export class SideBySide extends LitElement {
  static override styles = [controlStyles, pegStyles, sideBySideStyles];

  @property({ attribute: false }) played!: Played;
  @property({ attribute: false, hasChanged: (one, other) => JSON.stringify(one) !== JSON.stringify(other) })
  friends: readonly Friend[] = [];
  /** The player's own game, if it is stored here, so that it can be sent back. */
  @property({ attribute: false }) game?: Game;

  @state() private chosen = 0;
  @state() private comparison?: Comparison;
  @state() private presses = 0;
  readonly #coach = new CoachController(this);

  override willUpdate(changed: PropertyValues): void {
    if (changed.has('played') || changed.has('friends')) this.#choose(0);
  }

  #choose(place: number): void {
    [this.chosen, this.presses, this.comparison] = [place, 0, undefined];
    void this.#coach.ask(
      () => comparisons.compare({ played: this.played, game: this.game, friends: this.friends }, this.friends[place]),
      (comparison) => (this.comparison = comparison),
    );
  }

  override render() {
    const { comparison } = this;
    return html`<div class="stack" aria-busy=${this.#coach.isThinking}>
      ${this.friends.length > 1 ? this.#renderChoice() : nothing}
      ${
        comparison
          ? html`<h3>${describeVerdict(comparison)}</h3>
              <div class="sides" style="--across:${this.played.rules.pegs}">
                ${comparison.sides.map((side) => this.#renderSide(side))}
              </div>
              <p class="muted">${[...describeFootnotes(comparison), ...describeFigures(comparison)].join(' ')}</p>`
          : html`<p class="muted">${this.#coach.isThinking ? 'Working it out…' : 'Not available.'}</p>`
      }
      ${this.#renderLinkBack()}
    </div>`;
  }

  #renderChoice() {
    return html`<div class="choice" role="group" aria-label="Compare with">
      ${this.friends.map(
        (friend, place) =>
          html`<button class="quiet" aria-pressed=${place === this.chosen} @click=${() => this.#choose(place)}>
            ${nameFriend(friend)}
          </button>`,
      )}
    </div>`;
  }

  #renderSide(side: Side) {
    const { rules } = this.played;
    const { name, outcome } = describeSide(side);
    return html`<div class="side" role="group" aria-label=${name}>
      <h4><bdi>${name}</bdi></h4>
      <p>${outcome}</p>
      <ol>
        ${side.review.rows.map(
          (row) =>
            html`<li>
              ${codePegs(rules, row.guess)}${keyPegs(rules, row)}<b class=${row.verdict}>${row.verdict}</b>
            </li>`,
        )}
      </ol>
    </div>`;
  }

  #renderLinkBack() {
    const { game, presses } = this;
    const friend = this.friends[this.chosen];
    if (!friend || !game || !owesAnswer(game, friend)) return nothing;
    return html`<button @click=${() => this.presses++}>Send your game back</button>
      ${presses > 0 ? keyed(presses, html`<cb-share-result .game=${game} .backTo=${friend}></cb-share-result>`) : nothing}`;
  }
}
