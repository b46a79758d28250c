import type { Game } from '@codebreaker/engine';
import { gameIdOf } from '@codebreaker/engine/ids/game-id';
import { isDodged } from '@codebreaker/engine/game-kind';
import { parseSignature, shareText } from '@codebreaker/engine/results/share';
import { playedIn, type Friend } from '@codebreaker/referee';
import type { Review } from '@codebreaker/solver';
import { html, LitElement, nothing, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { controlStyles } from '../ui/controls.styles.ts';
import { onSubmit } from '../ui/forms.ts';
import { complaintOf, errorLine } from '../ui/messages.ts';
import '../ui/share.ts';
import type { Share } from '../ui/share.ts';
import { absoluteLink, dodgerLink, linkTo } from '../links/links.ts';
import { choices, referee } from '../services/store.ts';

/** Copies a finished game's result, with a link that carries its rows and, if the player gives one, their name. */
@customElement('cb-share-result')
export class ShareResult extends LitElement {
  static override styles = controlStyles;

  @property({ attribute: false }) game!: Game;
  /** The friend whose game it answers, if not the latest. */
  @property({ attribute: false }) friend?: Friend;
  /** How often the player has asked for it. Each time it is copied again. */
  @property({ attribute: false }) presses = 0;

  @state() private reviewed?: { game: Game; review?: Review };
  @state() private name = choices.read().signature ?? '';
  @state() private complaint = '';
  @query('cb-share') private share?: Share;

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('game') || changed.has('presses')) void this.#prepare(this.game);
  }

  async #prepare(game: Game): Promise<void> {
    // A coach that fails has told the player why, and the result can be shared without a cost.
    const review = game.clues.length > 0 ? await referee.reviews.of(playedIn(game)).catch(() => undefined) : undefined;
    this.reviewed = { game, review };
    void referee.games.noteShared(game);
    await this.#copy();
  }

  async #copy(): Promise<void> {
    await this.updateComplete;
    await this.share?.updateComplete;
    await this.share?.copy();
  }

  #sign(text: string): void {
    this.complaint = complaintOf(() => (this.name = parseSignature(text)));
    if (this.complaint) return;
    choices.remember({ signature: this.name });
    void this.#copy();
  }

  override render() {
    const { game, reviewed } = this;
    if (reviewed?.game !== game) return nothing;
    const vs = referee.friends.rowsToShare(game, this.name, this.friend);
    const invite = (parameter: string, value: string) =>
      absoluteLink(isDodged(game) ? dodgerLink(game.rules) : linkTo({ [parameter]: value, ...(vs && { vs }) }));
    return html`<div class="stack">
      <cb-share
        .text=${shareText(game, invite, reviewed.review)}
        .gameId=${isDodged(game) ? '' : gameIdOf(game)}
      ></cb-share>
      ${vs && this.#renderSignature()}
    </div>`;
  }

  #renderSignature() {
    return html`<form class="line" @submit=${onSubmit((field) => this.#sign(field('name')))}>
        <label>Name in the link, if you like<input name="name" autocomplete="nickname" .value=${this.name} /></label>
        <button>Copy</button>
      </form>
      ${errorLine(this.complaint)}
      <p class="muted">Once your friend has played, they see your rows beside theirs.</p>`;
  }
}
