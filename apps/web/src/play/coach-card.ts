import type { Rules } from '@codebreaker/engine';
import type { Ask } from '@codebreaker/referee';
import type { Hint } from '@codebreaker/solver';
import { css, html, LitElement, nothing } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import '../proof/hint-list.ts';
import type { HintList } from '../proof/hint-list.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { emit } from '../ui/forms.ts';

/** A game's hints, and the other things that the coach can be asked. Fires `ask`. */
@customElement('cb-coach-card')
export class CoachCard extends LitElement {
  static override styles = [
    controlStyles,
    css`
      .stack {
        gap: 0;
      }
      .more {
        display: flex;
        flex-wrap: wrap;
        justify-content: space-between;
      }
      .more button {
        color: var(--ink);
        text-decoration: underline;
      }
      h3 {
        margin: 8px 0 4px;
        font-weight: 500;
      }
    `,
  ];

  @property({ attribute: false }) rules!: Rules;
  @property({ attribute: false }) hints: readonly Hint[] = [];
  /** How many rows have been played. */
  @property({ type: Number }) row = 0;
  /** Whether it stands above the rows, where all but the newest hint must fold away to leave them in view. */
  @property({ type: Boolean }) compact = false;
  @query('.current') private current?: HintList;

  /** The hint to bring into view. */
  async newest(): Promise<HTMLElement | null | undefined> {
    await this.updateComplete;
    await this.current?.updateComplete;
    return this.current?.newest;
  }

  override render() {
    const current = this.hints.filter(({ row }) => row === this.row).slice(this.compact ? -1 : 0);
    const earlier = this.hints.filter((hint) => !current.includes(hint));
    const kind = current.at(-1)?.kind;
    const button = (ask: Ask, label: string) =>
      html`<button class="quiet" @click=${() => emit(this, 'ask', ask)}>${label}</button>`;
    const requests = html`<div class="more">
      ${button('count', 'How many codes fit?')} ${button('guess', 'Best guess')}
    </div>`;
    return html`<div class="stack">
      ${kind ? html`<cb-hint-list class="current" .rules=${this.rules} .hints=${current}></cb-hint-list>` : nothing}
      ${kind || !this.compact ? requests : nothing} ${earlier.length > 0 ? this.#renderEarlier(earlier) : nothing}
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
