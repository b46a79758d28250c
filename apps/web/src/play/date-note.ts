import type { Game } from '@codebreaker/engine';
import { localDate } from '@codebreaker/engine/calendar';
import { explainNoStreak } from '@codebreaker/engine/stakes';
import { css, html, LitElement, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { onNewDay } from '../services/store.ts';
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
  @property({ attribute: false }) wantsToday?: boolean;

  constructor() {
    super();
    onNewDay(() => this.requestUpdate());
  }

  override render() {
    const { game } = this;
    const isFresh = game.status === 'playing' && game.clues.length === 0;
    const isToday = game.daily === localDate(new Date());
    const note = this.wantsToday && !isToday ? 'A new daily code is out.' : isFresh && explainNoStreak(game);
    if (!note) return nothing;
    return html`<p class="inset">${note} ${isToday ? nothing : html`<a href="./?daily">Go to today's</a>`}</p>`;
  }
}
