import type { Game } from '@codebreaker/engine';
import { isDodged, kindOf } from '@codebreaker/engine/game-kind';
import { explainNoRecord } from '@codebreaker/engine/stakes';
import { plural } from '@codebreaker/engine/words';
import type { OwnRecord } from '@codebreaker/referee';
import type { Review } from '@codebreaker/solver';
import { css, html, LitElement, nothing, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { emit } from '../ui/forms.ts';
import { hasKeyboard } from '../ui/reveal.ts';
import { codePegs, pegStyles } from '../board/peg.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import './record-name.ts';
import type { RecordName } from './record-name.ts';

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
      .won {
        text-align: center;
      }
      .won > .code {
        gap: 8px;
        margin-block: 14px 8px;
        --peg: min(48px, 80vw / var(--slots) - 8px);
      }
      @media (prefers-reduced-motion: no-preference) {
        .won .peg {
          animation: hop 420ms ease-in-out;
        }
        .won .peg:nth-child(even) {
          animation-delay: 120ms;
        }
      }
      @keyframes hop {
        40% {
          transform: translateY(-14px) scale(1.12);
        }
      }
      .line button {
        min-height: 46px;
      }
    `,
  ];

  @property({ attribute: false }) game!: Game;
  /** The record, if this game set it. */
  @property({ attribute: false }) record?: OwnRecord;
  /** Asks for the game's review, which stores its cost. */
  @property({ attribute: false }) ask!: () => Promise<Review>;
  @state() private shares = 0;
  @query('.primary') private next!: HTMLElement;
  @query('cb-record-name') private naming?: RecordName;

  /** Enter will then save the name of a record, or start a new game. */
  override focus(): void {
    void this.updateComplete.then(() => ((hasKeyboard() && !this.record?.isNamed && this.naming) || this.next).focus());
  }

  override willUpdate(changed: PropertyValues): void {
    if (changed.has('game')) this.shares = 0;
    void import('../shell/after-game.ts');
    void import('../shell/share-result.ts');
  }

  override render() {
    const { game } = this;
    return html`<div class="stack">
      <div class="outcome ${game.status}" style="--slots:${game.rules.pegs}">
        ${game.status === 'won' ? this.#renderWin() : this.#renderLoss()}
      </div>
      ${this.record && html`<cb-record-name offers .record=${this.record} @done=${() => this.next.focus()}></cb-record-name>`}
      <div class="line">
        <button class="primary" @click=${() => emit(this, 'new-game')}>New game</button>
        <button @click=${() => this.shares++}>Share</button>
      </div>
      ${this.shares > 0 ? keyed(this.shares, html`<cb-share-result .game=${game}></cb-share-result>`) : nothing}
      <cb-after-game .game=${game} .ask=${this.ask}></cb-after-game>
      ${kindOf(game).link === 'board' ? nothing : html`<button class="quiet" @click=${() => emit(this, 'replay')}>Play this code again</button>`}
    </div>`;
  }

  #renderWin() {
    const note = explainNoRecord(this.game);
    return html`${codePegs(this.game.rules, this.game.secret!)}
      <p><b>Congratulations!</b></p>
      <h2 class="headline">You won in ${plural(this.game.clues.length, 'guess')}</h2>
      ${isDodged(this.game) ? html`<p class="muted">That is the only code that fits every row.</p>` : nothing}
      ${note ? html`<p class="muted">${note}</p>` : nothing}`;
  }

  #renderLoss() {
    const { status } = this.game;
    return html`<h2 class="headline">${status === 'lost' ? 'Out of guesses' : 'You gave up'}</h2>
      ${this.#renderCode(isDodged(this.game) ? 'A code that fits every row' : 'The code was')}`;
  }

  #renderCode(label: string) {
    return html`<p class="secret">${label} ${codePegs(this.game.rules, this.game.secret!)}</p>`;
  }
}
