import { explainNoStreak, localDate, type Game } from '@codebreaker/engine';
import { css, html, LitElement, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { controlStyles } from '../ui/controls.styles.ts';

/** Says what a daily game will not count for while it can still be left, and when today's is another. */
@customElement('cb-date-note')
export class DateNote extends LitElement {
  static override styles = [
    controlStyles,
    css`
      :host {
        display: contents;
      }
    `,
  ];

  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) isOvertaken = false;

  override render() {
    const { game } = this;
    const isFresh = game.status === 'playing' && game.clues.length === 0;
    const note = this.isOvertaken ? 'A new daily code is out.' : isFresh && explainNoStreak(game);
    if (!note) return nothing;
    const isToday = game.daily === localDate(new Date());
    return html`<p class="inset">${note} ${isToday ? nothing : html`<a href="./?daily">Go to today's</a>`}</p>`;
  }
}
