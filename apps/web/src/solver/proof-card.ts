import type { Drawing } from '@codebreaker/referee/drawing/marks';
import { slidesOfProof, type Slide } from '@codebreaker/referee/drawing/slides';
import type { Position } from '@codebreaker/referee/solving/position';
import type { Problem } from '@codebreaker/referee/solving/problem';
import { html, LitElement, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import '../coach/stepper.ts';
import { CoachController } from '../shell/coach-controller.ts';
import { controlStyles } from '../ui/controls.styles.ts';

/** The proof of what the rows prove, or of their conflict, folded away until it is wanted. It fires `rows` to be drawn on. */
@customElement('cb-proof-card')
export class ProofCard extends LitElement {
  static override styles = controlStyles;

  @property({ attribute: false }) problem!: Problem;
  /** Undefined while the solver is thinking. */
  @property({ attribute: false }) position?: Position;

  @state() private isOpen = false;
  @state() private proof?: Slide[];
  readonly #coach = new CoachController(this);
  #awaitsProof = false;

  /** Unfolds it, and brings it into view and focus. */
  show(): void {
    this.#fold(true);
    this.renderRoot.querySelector('summary')!.focus({ preventScroll: true });
    // The page may be too short to scroll this far until the proof is there.
    this.#awaitsProof = !this.proof;
    this.scrollIntoView();
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('position')) this.#prove();
  }

  #fold(isOpen: boolean): void {
    if (isOpen === this.isOpen) return;
    this.isOpen = isOpen;
    this.#prove();
  }

  #prove(): void {
    const { problem, position } = this;
    this.proof = undefined;
    this.#coach.drop();
    if (!this.isOpen || !position) return;
    if (position.kind === 'conflict') {
      const { steps, verdict, text } = position.conflict;
      this.proof = slidesOfProof(problem, { steps, outcome: [steps.length > 0 ? verdict : text] });
    } else {
      void this.#coach.ask(
        (coach) => coach.explain(problem.rules, problem.clues),
        (proof) => (this.proof = slidesOfProof(problem, proof)),
      );
    }
  }

  override updated(): void {
    if (!this.proof) return this.#light(undefined);
    if (this.#awaitsProof) requestAnimationFrame(() => this.scrollIntoView());
    this.#awaitsProof = false;
  }

  #light(drawing: Drawing | undefined): void {
    this.dispatchEvent(new CustomEvent('rows', { detail: drawing }));
  }

  override render() {
    const { proof } = this;
    const stepper =
      proof &&
      html`<cb-stepper
        apart
        .slides=${proof}
        @rows=${({ detail }: CustomEvent<Drawing>) => this.#light(detail)}
      ></cb-stepper>`;
    const toggle = ({ target }: Event) => this.#fold((target as HTMLDetailsElement).open);
    return html`<section class="card" aria-label="Proof">
      <details .open=${this.isOpen} @toggle=${toggle}>
        <summary><b>The reasoning, step by step</b></summary>
        ${stepper ?? (this.#coach.isThinking ? html`<p class="muted">Thinking…</p>` : nothing)}
      </details>
    </section>`;
  }
}
