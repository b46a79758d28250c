import { listOf, type Clue, type Phrase, type Rules } from '@codebreaker/engine';
import type { Step } from '@codebreaker/solver';
import { css, html, LitElement, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { countsOf, ruledOutBy } from '../board/claims.ts';
import '../board/notes-grid.ts';
import { codePegs, keyPegs, pegStyles, phrase } from '../board/peg.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { framesOf, type Frame } from './frames.ts';
import { stepList, stepStyles, stressed, techniqueLink } from './step-text.ts';

export interface Proof {
  readonly steps: readonly Step[];
  /** What is said with the last step. */
  readonly outcome: Phrase;
}

/** Walks through a proof, and fires `rows` with the numbers of the rows that the step on show reads. */
@customElement('cb-proof-stepper')
export class ProofStepper extends LitElement {
  static override styles = [
    controlStyles,
    pegStyles,
    stepStyles,
    css`
      .next {
        flex: 1;
      }
      [aria-disabled='true'] {
        color: var(--muted);
        cursor: default;
      }
      .step {
        gap: 6px;
        align-content: start;
        min-height: 10.5rem;
        background: color-mix(in srgb, var(--bar) 14%, transparent);
        font-size: 1rem;
      }
      .step .muted {
        color: inherit;
      }
      .row {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 2px 10px;
        font-size: 0.875rem;
      }
      .row .keys {
        zoom: 0.68;
      }
    `,
  ];

  @property({ attribute: false }) rules!: Rules;
  @property({ attribute: false }) clues!: readonly Clue[];
  @property({ attribute: false }) proof!: Proof;
  /** The label of the step to open on, if not the first. */
  @property() from?: string;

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
    this.dispatchEvent(new CustomEvent('rows', { detail: this.#frames[this.at]?.step.rows ?? [] }));
  }

  override render() {
    const { rules, proof, at } = this;
    const frame = this.#frames[at];
    if (!frame) return html`<p>${phrase(rules, proof.outcome)}</p>`;
    const { step, opens, known } = frame;
    const isLast = at === this.#frames.length - 1;
    // At either end the button stays where it is, and keeps the focus.
    const move = (by: number) => () => (this.at = this.#frames[at + by] ? at + by : at);
    return html`<div class="stack">
      <div class="line">
        <button aria-disabled=${at === 0} @click=${move(-1)}>Back</button>
        <button class="next" aria-disabled=${isLast} @click=${move(1)}>Next step</button>
      </div>
      <div class="inset stack step" aria-live="polite" aria-atomic="true">
        ${this.#renderStep(frame)} ${isLast ? html`<p><b>${phrase(rules, proof.outcome)}</b></p>` : nothing}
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

  #renderStep({ step, opens, within }: Frame) {
    const { rules, clues, proof } = this;
    const row = (number: number) => {
      const clue = clues[number - 1]!;
      return html`<p class="row">Row ${number} ${codePegs(rules, clue.guess)} ${keyPegs(rules, clue)}</p>`;
    };
    const uses = step.uses ?? [];
    return html`<div class="spread">
        <p class="muted">Step ${step.label} of ${proof.steps.length}</p>
        ${techniqueLink(step)}
      </div>
      ${within.map(({ text }) => html`<p class="muted"><i>${text}</i></p>`)} ${step.rows?.map(row)}
      <p>${opens ? step.text : stressed(step)}</p>
      ${uses.length > 0 ? html`<p class="muted">From ${uses.length > 1 ? 'steps' : 'step'} ${listOf(uses)}.</p>` : nothing}`;
  }
}
