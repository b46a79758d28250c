import { formatGameId } from '@codebreaker/engine';
import { readSharedRows } from '@codebreaker/engine/ids/shared-rows';
import { say } from '@codebreaker/messages';
import type { Played } from '@codebreaker/referee';
import { nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import '../coach/result.ts';
import { challengeText } from '../links/links.ts';
import { parameter } from '../links/navigation.ts';
import { playedInAddress } from '../links/review-links.ts';
import { referee } from '../services/store.ts';
import { Component } from '../ui/component.ts';
import { html } from '../ui/html.ts';
import { complaintOf } from '../ui/messages.ts';
import '../ui/share.ts';

/** Reviews the game that the address spells out: a past one, one that a friend answered, or a sample from the guide. */
@customElement('cb-review-view')
export class ReviewView extends Component {
  @state() private isChallenging = false;
  #played: Played | undefined;
  readonly #complaint = complaintOf(() => (this.#played = playedInAddress()));

  #challenge({ rules, secret }: Played): void {
    this.isChallenging = !this.isChallenging;
    if (this.isChallenging) void referee.games.noteChallenge(rules, secret);
  }

  override render() {
    const played = this.#played;
    if (!played) return html`<p class="card" role="alert">${say('game.badLink')} ${this.#complaint}</p>`;
    const rows = parameter('vs');
    const friend = rows && readSharedRows(played, rows);
    const finished = { ...referee.friends.find(played), ...(friend && { friends: [friend] }) };
    const id = formatGameId(played.rules, played.secret);

    return html`<section class="card alone" aria-label=${say('game.game')}>
      ${rows && !friend ? html`<p role="alert">${say('game.receipt.damaged')}</p>` : nothing}
      <cb-result .finished=${finished} .ask=${() => referee.reviews.ofPlayed(played)}></cb-result>
      <button class="quiet" @click=${() => this.#challenge(played)} aria-expanded=${this.isChallenging}>
        ${say('review.challenge')}
      </button>
      ${this.isChallenging ? html`<cb-share .text=${challengeText(id)} .gameId=${id}></cb-share>` : nothing}
    </section>`;
  }
}
