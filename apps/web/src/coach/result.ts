import { isDodged, kindOf } from '@codebreaker/engine/game-kind';
import { explainNoRecord } from '@codebreaker/engine/stakes';
import { say, type Sentence } from '@codebreaker/messages';
import {
  actionsAfter,
  describeNumberMove,
  describeResult,
  type CardAction,
  type Finished,
  type Friend,
  type NumberMove,
} from '@codebreaker/referee';
import type { Review } from '@codebreaker/solver/coach';
import { css, nothing, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { html } from '../ui/html.ts';
import { codePegs } from '../ui/peg.ts';
import { training } from '../services/training.ts';
import '../shell/next-link.ts';
import '../shell/share-result.ts';
import { Component } from '../ui/component.ts';
import { isAnotherGame } from './review.ts';

const LABELS: Record<CardAction, Sentence> = {
  'new-game': say('review.newGame'),
  share: say('results.share'),
  'send-back': say('review.sendBack'),
};

/** The card of a finished game. What is put inside it stands above the buttons. Fires `new-game` and `replay`. */
@customElement('cb-result')
export class Result extends Component {
  static override styles = css`
    .secret .code {
      display: flex;
      justify-content: center;
      gap: 8px;
      margin-block: 6px 10px;
      --peg: min(48px, 80vw / var(--slots) - 8px);
    }
    .cheering .peg {
      animation: hop 420ms ease-in-out;
    }
    .cheering .peg:nth-child(even) {
      animation-delay: 120ms;
    }
    @keyframes hop {
      40% {
        transform: translateY(-14px) scale(1.12);
      }
    }
    .actions {
      justify-content: center;
      column-gap: 10px;
    }
    .foot {
      margin-top: -12px;
    }
    .foot button {
      margin-inline-start: -6px;
    }
    .primary {
      flex-basis: 100%;
      min-height: 48px;
    }
  `;

  @property({ attribute: false, hasChanged: isAnotherGame }) finished!: Finished;
  /** Asks for the game's review, which stores its cost. */
  @property({ attribute: false }) ask!: () => Promise<Review>;
  /** Whether the player has just ended the game, rather than come to look at it. */
  @property({ type: Boolean }) ending = false;

  @state() private friend?: Friend;
  /** Each press makes a new one, and so copies again. */
  @state() private sharing?: { backTo?: Friend };
  @state() private reviewed?: { move?: NumberMove };
  @query('.primary') private main?: HTMLElement;

  override focus(): void {
    this.main?.focus();
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('finished')) return;
    this.#pick(this.finished.friends[0]);
    this.reviewed = undefined;
  }

  #pick(friend: Friend | undefined): void {
    this.friend = friend;
    this.sharing = undefined;
  }

  async #readNumber(): Promise<void> {
    const { game } = this.finished;
    if (!this.ending || !game || isDodged(game)) return;
    // A coach that fails has told the player why.
    const move = await training.cards.numberMovedBy(game).catch((fault) => void console.error(fault));
    if (game.id === this.finished.game?.id) this.reviewed = { move };
  }

  #act(action: CardAction): void {
    if (action === 'new-game') this.emit(action);
    else this.sharing = { backTo: action === 'send-back' ? this.friend : undefined };
  }

  override render() {
    const { finished, ending, sharing, reviewed } = this;
    const { game } = finished;
    const actions = game ? actionsAfter(game, this.friend).filter((action) => ending || action !== 'new-game') : [];
    const buttons = actions.map(
      (action, place) =>
        html`<button class=${place === 0 ? 'primary' : 'quiet'} @click=${() => this.#act(action)}>
          ${LABELS[action]}
        </button>`,
    );
    return html`<div class="stack">
      ${this.#renderOutcome()}
      <cb-review
        .finished=${finished}
        .ask=${this.ask}
        .ending=${ending}
        @reviewed=${this.#readNumber}
        @friend=${({ detail }: CustomEvent<Friend>) => this.#pick(detail)}
      >
        <slot></slot>
        ${game && html`<div class="wrapping actions">${buttons}</div>`}
        ${sharing && keyed(sharing, html`<cb-share-result .game=${game} .backTo=${sharing.backTo}></cb-share-result>`)}
        ${reviewed?.move && html`<p class="muted centered">${describeNumberMove(reviewed.move)}</p>`}
      </cb-review>
      ${ending ? this.#renderFoot() : nothing} ${reviewed && html`<cb-next aside></cb-next>`}
    </div>`;
  }

  #renderOutcome() {
    const { rules, secret, guesses, isDodged } = this.finished.played;
    const isWon = String(guesses.at(-1)) === String(secret);
    const isCheering = isWon && this.ending;
    const dodgersCode = say('review.dodgerCode', { isWon });
    const caption = isDodged ? dodgersCode : isWon ? '' : say('review.codeWas');
    return html`<div class="centered ${isCheering ? 'cheering' : ''}" style="--slots:${rules.pegs}">
      <p class="secret muted">${caption}${codePegs(rules, secret)}</p>
      ${isCheering ? html`<p>${say('review.congratulations')}</p>` : nothing}
      ${guesses.length > 0 || this.ending ? html`<h2 class="headline">${describeResult(this.finished)}</h2>` : nothing}
    </div>`;
  }

  #renderFoot() {
    const game = this.finished.game!;
    const note = game.status === 'won' && explainNoRecord(game);
    const canReplay = kindOf(game).link !== 'board';
    if (!note && !canReplay) return nothing;
    return html`<div class="spread foot">
      ${canReplay ? html`<button class="quiet" @click=${() => this.emit('replay')}>${say('review.replay')}</button>` : nothing}
      ${note ? html`<p class="muted">${note}</p>` : nothing}
    </div>`;
  }
}
