import type { Clue, Rules } from '@codebreaker/engine';
import type { Hint } from '@codebreaker/solver';
import { css, html, LitElement, nothing } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import type { HintList } from './hint-list.ts';
import { controlStyles } from '../ui/controls.styles.ts';

/** A game's hints, with those of earlier rows folded away. */
@customElement('cb-coach-card')
export class CoachCard extends LitElement {
  static override styles = [
    controlStyles,
    css`
      .stack {
        gap: 0;
      }
      h3 {
        margin: 8px 0 4px;
        font-weight: 500;
      }
    `,
  ];

  @property({ attribute: false }) rules!: Rules;
  @property({ attribute: false }) clues: readonly Clue[] = [];
  @property({ attribute: false }) hints: readonly Hint[] = [];
  /** How many rows have been played. */
  @property({ type: Number }) row = 0;
  /** Whether it stands above the rows, where all but the newest hint must fold away to leave them in view. */
  @property({ type: Boolean }) compact = false;
  @query('.current') private current?: HintList;
  /** A first screen has no hint, so the drawing of steps is loaded with the first card. */
  readonly #loading = import('./hint-list.ts').catch(console.error);

  /** The hint to bring into view. */
  async newest(): Promise<HTMLElement | null | undefined> {
    await this.#loading;
    await this.updateComplete;
    await this.current?.updateComplete;
    return this.current?.newest;
  }

  override render() {
    const current = this.hints.filter(({ row }) => row === this.row).slice(this.compact ? -1 : 0);
    const earlier = this.hints.filter((hint) => !current.includes(hint));
    return html`<div class="stack">
      ${current.length > 0 ? html`<cb-hint-list class="current" .rules=${this.rules} .clues=${this.clues} .hints=${current}></cb-hint-list>` : nothing}
      ${earlier.length > 0 ? this.#renderEarlier(earlier) : nothing}
    </div>`;
  }

  #renderEarlier(hints: Hint[]) {
    const rows = [...new Set(hints.map(({ row }) => row))];
    return html`<details>
      <summary class="muted">Earlier hints</summary>
      ${rows.map(
        (played) =>
          html`<h3 class="muted">Before guess ${played + 1}</h3>
            <cb-hint-list
              past
              .rules=${this.rules}
              .hints=${hints.filter(({ row }) => row === played)}
            ></cb-hint-list>`,
      )}
    </details>`;
  }
}
