import { formatGameId, score } from '@codebreaker/engine';
import { readSharedRows } from '@codebreaker/engine/ids/shared-rows';
import { RECEIPTS, type Played } from '@codebreaker/referee';
import { css, html, LitElement, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { playedInAddress } from '../links/review-links.ts';
import '../coach/review-card.ts';
import '../coach/side-by-side.ts';
import { parameter } from '../links/navigation.ts';
import '../ui/share.ts';
import { absoluteLinkTo } from '../links/links.ts';
import { guessTable, guessTableStyles } from '../board/guess-table.ts';
import { complaintOf } from '../ui/messages.ts';
import { codePegs, pegStyles } from '../board/peg.ts';
import { referee } from '../services/store.ts';
import { controlStyles } from '../ui/controls.styles.ts';

/** Reviews the game that the address spells out: a past one, or a sample from the guide. */
@customElement('cb-review-view')
export class ReviewView extends LitElement {
  static override styles = [
    controlStyles,
    pegStyles,
    guessTableStyles,
    css`
      h2 {
        --peg: 30px;
      }
    `,
  ];

  @state() private isSharing = false;
  #played: Played | undefined;
  readonly #complaint = complaintOf(() => (this.#played = playedInAddress()));

  #share({ rules, secret }: Played): void {
    this.isSharing = !this.isSharing;
    if (this.isSharing) void referee.games.noteChallenge(rules, secret);
  }

  /** The friend in the address, or else those who have sent their rows for this game of the player's own. */
  #renderFriends(played: Played) {
    const rows = parameter('vs');
    const { game, friends: own } = referee.friends.find(played);
    const linked = rows && readSharedRows(played, rows);
    if (rows && !linked) return html`<p class="card" role="alert">${RECEIPTS.damaged}</p>`;
    const friends = linked ? [linked] : own;
    if (friends.length === 0) return nothing;
    return html`<section class="card" aria-labelledby="friends">
      <h2 id="friends">Side by side</h2>
      <cb-side-by-side .played=${played} .friends=${friends} .game=${game}></cb-side-by-side>
    </section>`;
  }

  override render() {
    const played = this.#played;
    if (!played) return html`<p class="card" role="alert">This link holds no game to review. ${this.#complaint}</p>`;
    const { rules, secret, guesses } = played;
    const id = formatGameId(rules, secret);
    return html`<div class="columns">
      <section class="card" aria-label="Game">
        <h2 class="spread">${played.isDodged ? 'The dodger ended on' : 'The code was'} ${codePegs(rules, secret)}</h2>
        ${guessTable(
          rules,
          guesses.map((guess) => ({ guess, ...score(secret, guess) })),
        )}
        ${
          this.isSharing
            ? html`<cb-share
                .text=${`Can you break this code?\n${absoluteLinkTo('game', id)}`}
                .gameId=${id}
              ></cb-share>`
            : nothing
        }
        <button @click=${() => this.#share(played)} aria-expanded=${this.isSharing}>
          Challenge a friend with this code
        </button>
      </section>
      <div class="stack">
        ${this.#renderFriends(played)}
        ${guesses.length === 0 && parameter('vs') ? nothing : html`<cb-review-card .played=${played} .ask=${() => referee.reviews.ofPlayed(played)}></cb-review-card>`}
      </div>
    </div>`;
  }
}
