import type { Rules } from '@codebreaker/engine';
import type { Hint } from '@codebreaker/solver';
import { css, html, LitElement, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { pegStyles, phrase } from '../board/peg.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { stepStyles, techniqueLink, wholeStep } from './step-text.ts';

/** Hints in the order they were given, with the newest lit unless they are all `past`. */
@customElement('cb-hint-list')
export class HintList extends LitElement {
  static override styles = [
    controlStyles,
    pegStyles,
    stepStyles,
    css`
      .hints {
        gap: 6px;
        list-style: none;
      }
      :host(:not([past])) .hints > :last-child {
        background: color-mix(in srgb, var(--bar) 14%, transparent);
      }
      summary {
        min-height: 32px;
        font-size: 0.875rem;
      }
      details p {
        margin-bottom: 6px;
        font-size: 0.875rem;
      }
    `,
  ];

  @property({ attribute: false }) rules!: Rules;
  @property({ attribute: false }) hints: readonly Hint[] = [];

  /** The hint to bring into view. */
  get newest(): HTMLElement | null {
    return this.renderRoot.querySelector('.hints > :last-child');
  }

  override render() {
    return html`<ol class="stack hints" aria-label="Hints">
      ${this.hints.map((hint) => html`<li class="inset">${this.#renderHint(hint)}</li>`)}
    </ol>`;
  }

  #renderHint({ text, step, recap = [] }: Hint) {
    if (!step) return phrase(this.rules, text);
    const earlier = html`<details>
      <summary>How do we know that?</summary>
      ${recap.map((line) => html`<p>${line}</p>`)}
    </details>`;
    return html`${techniqueLink(step)} ${wholeStep(step, false)} ${recap.length > 0 ? earlier : nothing}`;
  }
}
