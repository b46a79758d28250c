import type { Game } from '@codebreaker/engine';
import { gameIdOf } from '@codebreaker/engine/ids/game-id';
import { isDodged } from '@codebreaker/engine/game-kind';
import { parseSignature, sharedCodeOf, shareText } from '@codebreaker/engine/results/share';
import { say, textOf } from '@codebreaker/messages';
import { rowsToShare, type Friend } from '@codebreaker/referee';
import { nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { onSubmit, valueOf } from '../ui/forms.ts';
import { html } from '../ui/html.ts';
import { complaintOf, errorLine } from '../ui/messages.ts';
import '../ui/share.ts';
import type { Share } from '../ui/share.ts';
import { absoluteLink, dodgerLink, linkTo } from '../links/links.ts';
import { choices, referee } from '../services/store.ts';
import { Component } from '../ui/component.ts';

/**
 * Copies a finished game's result, with a link that carries its rows and the name in the field. It waits for nothing,
 * since Safari lets a page copy only within the player's gesture.
 */
@customElement('cb-share-result')
export class ShareResult extends Component {
  @property({ attribute: false }) game!: Game;
  /** The friend whom it answers, if it is a link back. */
  @property({ attribute: false }) backTo?: Friend;

  @state() private name = choices.read().signature ?? '';
  @state() private complaint = '';
  @query('cb-share') private share?: Share;
  readonly #offered = this.name;

  override firstUpdated(): void {
    void referee.games.noteShared(this.game);
    // The field for a name is easily missed below the screen. The text above it draws itself a moment later.
    requestAnimationFrame(() => this.scrollIntoView({ block: 'nearest' }));
  }

  #sign(text: string): void {
    this.complaint = complaintOf(() => (this.name = parseSignature(text)));
    choices.remember({ signature: this.name });
  }

  override render() {
    const { game } = this;
    const vs = rowsToShare(game, this.name, this.backTo);
    const [parameter, value] = sharedCodeOf(game);
    const link = isDodged(game) ? dodgerLink(game.rules) : linkTo({ [parameter]: value, ...(vs && { vs }) });
    return html`<div class="stack">
      <cb-share
        style=${this.complaint ? 'display:none' : ''}
        .text=${textOf(shareText(game, absoluteLink(link)))}
        .gameId=${isDodged(game) ? '' : gameIdOf(game)}
      ></cb-share>
      ${vs ? this.#renderSignature() : nothing}
    </div>`;
  }

  #renderSignature() {
    return html`<form class="line" @submit=${onSubmit(() => void (this.complaint || this.share?.copy()))}>
        <label
          >${say('results.share.name')}<input
            autocomplete="nickname"
            value=${this.#offered}
            @input=${(event: Event) => this.#sign(valueOf(event))}
        /></label>
        <button>${say('results.share.again')}</button>
      </form>
      ${errorLine(this.complaint)}`;
  }
}
