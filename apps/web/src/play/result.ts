import { explainNoRecord, gameIdOf, kindOf, plural, shareText, type Game } from '@codebreaker/engine/parts';
import type { Review } from '@codebreaker/solver';
import { css, html, LitElement, nothing, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { dodgerInvitation } from '../dodger/links.ts';
import { absoluteLinkTo } from '../shell/links.ts';
import { emit } from '../ui/forms.ts';
import { hasKeyboard } from '../ui/reveal.ts';
import { codePegs, pegStyles } from '../board/peg.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import '../ui/share.ts';
import type { Share } from '../ui/share.ts';
import { nameForm, type NameForm } from './name-form.ts';

/** How a game ended, and what can come next. Fires `new-game` and `replay`. */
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
  /** Whether this game set the record, and whether its player has put a name on it. */
  @property() claim: 'none' | 'unnamed' | 'named' = 'none';
  @property({ attribute: false }) naming!: NameForm;
  /** Asks for the game's review, whose cost is part of what is shared. */
  @property({ attribute: false }) ask!: () => Promise<Review>;
  @state() private shared = '';
  @query('.primary') private next!: HTMLElement;
  @query('input') private nameField?: HTMLInputElement;
  @query('cb-share') private share?: Share;

  /** Enter will then save the name of a record, or start a new game. */
  override focus(): void {
    void this.updateComplete.then(() => ((hasKeyboard() && this.nameField) || this.next).focus());
  }

  override willUpdate(changed: PropertyValues): void {
    if (changed.has('game')) this.shared = '';
  }

  async #share(): Promise<void> {
    const { game } = this;
    // A coach that fails has told the player why, and the result can be shared without a cost.
    const review = game.clues.length > 0 ? await this.ask().catch(() => undefined) : undefined;
    if (game !== this.game) return;
    this.shared = shareText(game, kindOf(game).dodges ? () => dodgerInvitation(game.rules) : absoluteLinkTo, review);
    void this.share?.copy();
  }

  async #newGame(): Promise<void> {
    // A name that is typed but not yet saved is still meant.
    if (!this.nameField || (await this.naming.save(this.nameField.value))) emit(this, 'new-game');
  }

  override updated(changed: PropertyValues): void {
    // The field that had the focus has just gone.
    if (changed.get('claim') === 'unnamed' && this.claim === 'named') this.focus();
  }

  override render() {
    const { game } = this;
    return html`<div class="stack">
      <div class="outcome">${game.status === 'won' ? this.#renderWin() : this.#renderLoss()}</div>
      ${this.claim === 'unnamed' ? nameForm('A new record!', this.naming) : nothing}
      <div class="line">
        <button class="primary" @click=${this.#newGame}>New game</button>
        <button @click=${this.#share}>Share</button>
      </div>
      ${this.shared ? html`<cb-share .text=${this.shared} .gameId=${kindOf(game).dodges ? '' : gameIdOf(game)}></cb-share>` : nothing}
      ${kindOf(game).link === 'board' ? nothing : html`<button class="quiet" @click=${() => emit(this, 'replay')}>Play this code again</button>`}
    </div>`;
  }

  #renderWin() {
    const note = this.claim === 'named' ? 'Your record is saved in this browser.' : explainNoRecord(this.game);
    return html`<p><b>Congratulations!</b></p>
      <h2 class="headline">You won in ${plural(this.game.clues.length, 'guess')}</h2>
      ${kindOf(this.game).dodges ? this.#renderCode('The only code that fits every row') : nothing}
      ${note ? html`<p class="muted">${note}</p>` : nothing}`;
  }

  #renderLoss() {
    const { status } = this.game;
    return html`<h2 class="headline">${status === 'lost' ? 'Out of guesses' : 'You gave up'}</h2>
      ${this.#renderCode(kindOf(this.game).dodges ? 'A code that fits every row' : 'The code was')}`;
  }

  #renderCode(label: string) {
    return html`<p class="secret">${label} ${codePegs(this.game.rules, this.game.secret!)}</p>`;
  }
}
