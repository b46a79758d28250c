import type { Clue, Phrase, Rules } from '@codebreaker/engine';
import { countsOf, ruledOutBy } from '@codebreaker/referee/drawing/claims';
import { drawingAt, framesOf, type Frame } from '@codebreaker/referee/drawing/frames';
import type { Step } from '@codebreaker/solver';
import { css, html, LitElement, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guessTableStyles } from '../board/guess-table.ts';
import '../board/notes-grid.ts';
import { pegStyles, phrase } from '../board/peg.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { knownCode, knownCodeStyles } from './known-code.ts';
import { stepCard, stepCardStyles, toneOf } from './step-card.ts';
import { stepList, stepStyles } from './step-text.ts';

export interface Proof {
  readonly steps: readonly Step[];
  /** What is said with the last step. */
  readonly outcome: Phrase;
}

/** With more rows than this, the first are off a phone's screen by the time that the step is on it. */
const MOST_ROWS_IN_VIEW = 6;

/** Walks through a proof, to stand under its rows. It fires `rows` with the `Drawing` of the step on show. */
@customElement('cb-proof-stepper')
export class ProofStepper extends LitElement {
  static override styles = [
    controlStyles,
    pegStyles,
    guessTableStyles,
    stepStyles,
    stepCardStyles,
    knownCodeStyles,
    css`
      .stack {
        gap: 8px;
      }
      /* Not a primary button, which would take a reader's quick second tap for a slip. */
      .next {
        flex: 1;
        border-color: var(--ink);
        background: var(--ink);
        color: var(--on-ink);
      }
      .line [aria-disabled='true'] {
        border-color: var(--line);
        background: none;
        color: var(--muted);
        cursor: default;
      }
      /* Tall enough for most steps, so that the buttons stay under the finger. */
      .step {
        min-height: 8.25rem;
        background: color-mix(in srgb, var(--lit, var(--bar)) 14%, var(--card));
      }
      .outcome {
        margin-top: 4px;
      }
    `,
  ];

  @property({ attribute: false }) rules!: Rules;
  @property({ attribute: false }) clues!: readonly Clue[];
  @property({ attribute: false }) proof!: Proof;
  /** The label of the step to open on, if not the first. */
  @property() from?: string;
  /** Whether the rows are out of sight, so that each step has to repeat those that it reads. */
  @property({ type: Boolean }) apart = false;

  @state() private at = 0;
  #frames: Frame[] = [];

  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector<HTMLElement>('.next')?.focus(options);
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('proof')) return;
    this.#frames = framesOf(this.proof.steps);
    this.at = Math.max(
      0,
      this.#frames.findIndex(({ step }) => step.label === this.from),
    );
  }

  override updated(): void {
    const frame = this.#frames[this.at];
    this.dispatchEvent(new CustomEvent('rows', { detail: frame ? drawingAt(frame) : {} }));
  }

  override render() {
    const { rules, clues, proof, at } = this;
    const frame = this.#frames[at];
    if (!frame) return html`<p>${phrase(rules, proof.outcome)}</p>`;
    const { step, opens, known } = frame;
    const isLast = at === this.#frames.length - 1;
    // At either end the button stays where it is, and keeps the focus.
    const move = (by: number) => () => (this.at = this.#frames[at + by] ? at + by : at);
    const place = `Step ${step.label} of ${proof.steps.length}`;
    const repeatsRows = this.apart || clues.length > MOST_ROWS_IN_VIEW;
    return html`<div class="stack">
      ${knownCode(rules, known, this.#frames.slice(0, at + 1).findLast((one) => !drawingAt(one).isSupposed)?.known ?? [])}
      <div class="inset step ${toneOf(frame)}" aria-live="polite" aria-atomic="true">
        ${stepCard({ rules, clues }, frame, { place, repeatsRows })}
        ${isLast ? html`<p class="outcome"><b>${phrase(rules, proof.outcome)}</b></p>` : nothing}
      </div>
      <div class="line">
        <button aria-disabled=${at === 0} @click=${move(-1)}>Back</button>
        <button class="next" aria-disabled=${isLast} @click=${move(1)}>Next step</button>
      </div>
      <cb-notes-grid
        fixed
        .rules=${rules}
        .ruledOut=${ruledOutBy(rules, known)}
        .counts=${countsOf(rules, known)}
        .step=${opens ? { ...step, claims: [step.suppose!] } : step}
      ></cb-notes-grid>
      <details>
        <summary>All the steps</summary>
        ${stepList(proof.steps, true)}
      </details>
    </div>`;
  }
}
