import { parseFeedback, type Feedback, type Rules } from '@codebreaker/engine';
import { describeFeedback } from '@codebreaker/engine/feedback';
import { attempt } from '@codebreaker/engine/input-error';
import { readingsOf } from '@codebreaker/engine/notation/feedback';
import { say, type Value } from '@codebreaker/messages';
import { css, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { Component } from '../ui/component.ts';
import { html } from '../ui/html.ts';
import { keyPeg, keyPegs } from '../ui/peg.ts';
import { valueOf } from '../ui/forms.ts';
import { complaintOf, errorLine } from '../ui/messages.ts';
import { hasKeyboard } from '../ui/reveal.ts';

const NONE: Feedback = { correct: 0, misplaced: 0 };

const countsOf = ({ correct, misplaced }: Feedback) => `${correct},${misplaced}`;

/** Key pegs to tap or type, and how they were read. Fires `enter`. */
@customElement('cb-feedback-field')
export class FeedbackField extends Component {
  static override styles = css`
    .taps > * {
      flex: 1 1 auto;
      min-width: var(--target);
      padding: 0 6px;
      white-space: nowrap;
    }
    .taps input {
      flex-basis: 5.5rem;
      width: 5.5rem;
    }
    .add {
      justify-content: center;
      gap: 4px;
    }
    .reading {
      --shrink: 0.7;
      min-height: 31px;
      margin-top: 6px;
      font-size: 0.875rem;
    }
  `;

  @property({ attribute: false }) rules!: Rules;
  /** Each new row starts the field afresh, with its feedback if it has some. */
  @property({ attribute: false }) row!: { readonly feedback?: Feedback };

  @state() private value = '';
  @state() private complaint: Value = '';
  @query('input') private input!: HTMLInputElement;

  override willUpdate(changed: PropertyValues): void {
    if (changed.has('row')) this.value = this.row.feedback ? countsOf(this.row.feedback) : '';
    if (changed.has('row') || changed.has('value')) this.complaint = '';
  }

  /** Hands over the feedback, or says what is wrong with it or with its use. */
  submit(use: (feedback: Feedback) => void): void {
    const work = () => use(parseFeedback(this.rules, this.value));
    this.complaint = this.value.trim() ? complaintOf(work) : say('solve.tapFirst');
    this.focus();
  }

  /** Only where there is a keyboard, which a tap would otherwise raise on the screen. */
  override focus(): void {
    if (hasKeyboard()) void this.updateComplete.then(() => this.input.focus({ preventScroll: true }));
  }

  /** As with the palette, a tap leaves Enter to submit, not to tap again. */
  #tap({ detail: taps }: MouseEvent, counts: Feedback): void {
    this.value = countsOf(counts);
    if (taps > 0) this.focus();
  }

  override render() {
    const { rules, value } = this;
    const reading = attempt(() => parseFeedback(rules, value));
    // Taps may pass through counts that cannot occur.
    const counts = reading ?? (/^\d,\d$/.test(value) ? readingsOf(rules.pegs, value)[0] : undefined);
    return html`<div role="group" aria-label=${say('game.table.keyPegs')}>
      <div class="wrapping tight taps">
        ${this.#renderAdd('correct', counts ?? NONE)} ${this.#renderAdd('misplaced', counts ?? NONE)}
        <button type="button" aria-label=${say('solve.none')} @click=${(event: MouseEvent) => this.#tap(event, NONE)}>
          ${say('common.none')}
        </button>
        <input
          aria-label=${say('solve.typeThem')}
          placeholder=${say('solve.typeExample')}
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          .value=${live(value)}
          @input=${(event: Event) => (this.value = valueOf(event))}
          @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && this.emit('enter')}
        />
      </div>
      <p class="beside reading ${reading ? '' : 'muted'}" role="status">${this.#renderReading(reading, counts)}</p>
      ${errorLine(this.complaint)}
    </div>`;
  }

  #renderAdd(kind: keyof Feedback, counts: Feedback) {
    const hasRoom = counts.correct + counts.misplaced < this.rules.pegs;
    return html`<button
      type="button"
      class="beside add"
      aria-label=${say('solve.add', { kind })}
      aria-disabled=${!hasRoom}
      @click=${(event: MouseEvent) => hasRoom && this.#tap(event, { ...counts, [kind]: counts[kind] + 1 })}
    >
      + ${keyPeg(kind === 'correct' ? 'R' : 'W')}
    </button>`;
  }

  #renderReading(reading?: Feedback, counts?: Feedback) {
    if (reading)
      return html`<span aria-hidden="true">${keyPegs(this.rules, reading)}</span>${describeFeedback(reading)}`;
    if (!this.value.trim()) return say('solve.tapHow');
    return counts ? say('solve.cannotOccur') : say('solve.notUnderstood');
  }
}
