import { gameIdOf, parseName, plural, recordBar, shareText, type Game } from '@codebreaker/engine';
import { css, html, LitElement, nothing, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { absoluteLinkTo } from '../shell/links.ts';
import { emit, onSubmit } from '../ui/forms.ts';
import { complaintOf, errorLine } from '../ui/messages.ts';
import { codePegs, pegStyles } from '../board/peg.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import type { RecordController } from './record-controller.ts';
import '../ui/share.ts';
import type { Share } from '../ui/share.ts';

/** How a game ended, and what can come next. Fires `new-game`, and `name` with the name for a new record. */
@customElement('cb-result')
export class Result extends LitElement {
  static override styles = [
    controlStyles,
    pegStyles,
    css`
      .secret {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 6px 10px;
        margin-top: 8px;
        --peg: 34px;
      }
      .line button {
        min-height: 46px;
      }
    `,
  ];

  @property({ attribute: false }) game!: Game;
  @property() claim: RecordController['claim'] = 'none';
  @property() lastName = '';
  @property() complaint = '';

  @state() private isSharing = false;
  @query('.outcome') private outcome!: HTMLElement;
  @query('input') private nameField?: HTMLInputElement;
  @query('cb-share') private share?: Share;

  override focus(): void {
    void this.updateComplete.then(() => this.outcome.focus());
  }

  override willUpdate(changed: PropertyValues): void {
    if (changed.has('game')) this.isSharing = false;
  }

  #share(): void {
    this.isSharing = true;
    void this.share?.copy();
  }

  #newGame(): void {
    // A name that is typed but not yet saved is still meant.
    const name = this.nameField?.value;
    if (name !== undefined) emit(this, 'name', name);
    if (!complaintOf(() => parseName(name ?? ''))) emit(this, 'new-game');
  }

  override updated(changed: PropertyValues): void {
    // The field that had the focus has just gone.
    if (changed.has('claim') && this.claim === 'named') this.focus();
  }

  override render() {
    const { game } = this;
    return html`<div class="stack">
      <div class="outcome" tabindex="-1">${game.status === 'won' ? this.#renderWin() : this.#renderLoss()}</div>
      ${this.claim === 'unnamed' ? this.#renderNameForm() : nothing}
      <div class="line">
        <button class="primary" @click=${this.#newGame}>New game</button>
        <button @click=${this.#share}>Share</button>
      </div>
      ${this.isSharing ? html`<cb-share .text=${shareText(game, absoluteLinkTo)} .gameId=${gameIdOf(game)}></cb-share>` : nothing}
    </div>`;
  }

  #renderWin() {
    const note = this.claim === 'named' ? 'Your record is saved in this browser.' : recordBar(this.game);
    return html`<p><b>Congratulations!</b></p>
      <h2 class="headline">You won in ${plural(this.game.clues.length, 'guess')}</h2>
      ${note ? html`<p class="muted">${note}</p>` : nothing}`;
  }

  #renderLoss() {
    const { status, rules, secret } = this.game;
    return html`<h2 class="headline">${status === 'lost' ? 'Out of guesses' : 'You gave up'}</h2>
      <p class="secret">The code was ${codePegs(rules, secret!)}</p>`;
  }

  #renderNameForm() {
    return html`<form class="inset stack" @submit=${onSubmit((field) => emit(this, 'name', field('name')))}>
      <div class="line">
        <label
          ><span><b>A new record!</b> Your name</span
          ><input name="name" autocomplete="nickname" placeholder="Anonymous" .value=${this.lastName}
        /></label>
        <button>Save</button>
      </div>
      ${errorLine(this.complaint)}
    </form>`;
  }
}
