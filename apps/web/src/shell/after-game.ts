import type { Game } from '@codebreaker/engine';
import { isDodged } from '@codebreaker/engine/game-kind';
import { css, html, LitElement, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import './next-link.ts';
import './skill-figure.ts';

/** The number after a game and, for a player who is training, what comes next. Both wait for the game's review. */
@customElement('cb-after-game')
export class AfterGame extends LitElement {
  static override styles = css`
    :host {
      display: contents;
    }
  `;

  @property({ attribute: false }) game!: Game;
  /** Asks for the game's review, which stores its cost. */
  @property({ attribute: false }) ask!: () => Promise<unknown>;
  @state() private reviewed?: Game;

  override willUpdate(changed: PropertyValues<this>): void {
    const { game } = this;
    if (!changed.has('game') || isDodged(game)) return;
    // A coach that fails has told the player why.
    Promise.resolve(game.clues.length > 0 && this.ask()).then(() => (this.reviewed = game), console.error);
  }

  override render() {
    if (this.reviewed !== this.game) return nothing;
    return html`<cb-skill brief .rules=${this.game.rules}></cb-skill> <cb-next aside></cb-next>`;
  }
}
