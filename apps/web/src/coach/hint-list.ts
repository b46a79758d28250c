import type { Clue, Rules } from '@codebreaker/engine';
import type { Frame } from '@codebreaker/referee/drawing/frames';
import type { Hint } from '@codebreaker/solver';
import { nameBet } from '@codebreaker/solver/words/bets/label';
import { css, html, LitElement, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { pegStyles, phrase } from '../board/peg.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { rowMarkStyles } from '../board/row-marks.ts';
import { splitPicture, splitStyles } from './split-picture.ts';
import { stepCard, stepCardStyles, toneOf } from './step-card.ts';
import { stepStyles, techniqueLink, wholeStep } from './step-text.ts';

/** Hints in the order they were given, with the newest lit unless they are all `past`. */
@customElement('cb-hint-list')
export class HintList extends LitElement {
  static override styles = [
    controlStyles,
    pegStyles,
    rowMarkStyles,
    stepStyles,
    stepCardStyles,
    splitStyles,
    css`
      .hints {
        gap: 6px;
        list-style: none;
      }
      :host(:not([past])) .hints > :last-child {
        background: color-mix(in srgb, var(--lit, var(--bar)) 14%, var(--card));
      }
      .hints .splits {
        margin-top: 10px;
      }
      summary {
        min-height: 32px;
        padding-block: 6px;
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
  /** The rows that the newest hint is drawn on. Without them, every step is told in full. */
  @property({ attribute: false }) clues?: readonly Clue[];
  /** How far the player has come through the newest hint, if that is a supposition. */
  @property({ attribute: false }) frame?: Frame;

  /** The hint to bring into view. */
  get newest(): HTMLElement | null {
    return this.renderRoot.querySelector('.hints > :last-child');
  }

  override render() {
    const { hints } = this;
    const item = (hint: Hint) => {
      const frame = hint === hints.at(-1) ? this.#frameOf(hint) : undefined;
      return html`<li class="inset ${frame ? toneOf(frame) : ''}">${this.#renderHint(hint, frame)}</li>`;
    };
    return html`<ol class="stack hints" aria-label="Hints">
      ${hints.map(item)}
    </ol>`;
  }

  #frameOf({ step }: Hint): Frame | undefined {
    if (!this.clues || !step) return undefined;
    return step.steps ? this.frame : { step, opens: false, known: [], within: [] };
  }

  #renderHint({ text, step, piece, splits, because = [] }: Hint, frame?: Frame) {
    const { rules, clues } = this;
    const fold = html`<details>
      <summary>${piece ? 'Check the other rows' : 'How do we know that?'}</summary>
      ${because.map((line) => html`<p>${line}</p>`)}
    </details>`;
    const label = piece && html`<p class="technique">${nameBet(piece)}</p>`;
    const told = step
      ? html`<p class="technique">${techniqueLink(step)}</p>
          ${wholeStep(step, false)}`
      : phrase(rules, text);
    return html`${label} ${frame ? stepCard({ rules, clues: clues! }, frame) : told}
    ${splits && splitPicture(rules, splits)} ${because.length > 0 ? fold : nothing}`;
  }
}
