import { parseFeedback, type Feedback, type Rules } from '@codebreaker/engine';
import { describeFeedback } from '@codebreaker/engine/feedback';
import { css, html, LitElement } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { keyPegs, pegStyles } from '../board/peg.ts';
import { emit, valueOf } from '../ui/forms.ts';
import { complaintOf } from '../ui/messages.ts';
import { hasKeyboard } from '../ui/reveal.ts';
import { controlStyles } from '../ui/controls.styles.ts';

const KINDS = {
  correct: { label: 'Correct', color: 'black', pin: 'R' },
  misplaced: { label: 'Misplaced', color: 'white', pin: 'W' },
};

const NONE: Feedback = { correct: 0, misplaced: 0 };

/** Key pegs to tap, count or type, and how they were read. Fires `value` with the text, and `enter`. */
@customElement('cb-feedback-field')
export class FeedbackField extends LitElement {
  static override styles = [
    controlStyles,
    pegStyles,
    css`
      .stack,
      .line {
        gap: 8px;
      }
      .line.wrapping > .count {
        display: flex;
        flex: 1 1 6.5rem;
        align-items: end;
        gap: 4px;
      }
      .count label {
        flex: 1;
      }
      select {
        padding: 0 4px;
      }
      .line.wrapping > .none {
        flex: 0 1 auto;
        border-color: var(--edge);
        padding: 0 8px;
        font-size: 0.875rem;
      }
      .add {
        --key: 22px;
        display: grid;
        place-items: center;
        padding: 0;
        background: var(--tile);
        forced-color-adjust: none;
      }
      .add span {
        color: #111;
        font-size: 16px;
        line-height: 19px;
      }
      .add [data-pin='R'] {
        color: #fff;
        line-height: 21px;
      }
      .line.wrapping > label {
        flex: 1 1 7rem;
      }
      .line.wrapping > .reading {
        display: flex;
        flex: 1 1 10rem;
        align-items: center;
        gap: 8px;
        min-width: 0;
        min-height: var(--target);
        font-size: 0.875rem;
        line-height: 1.25;
        text-wrap: balance;
      }
    `,
  ];

  @property({ attribute: false }) rules!: Rules;
  @property() value = '';

  @query('input') private input!: HTMLInputElement;

  /** Undefined while the text cannot be read. */
  #reading: Feedback | undefined;
  /** The last pair tapped or picked, which the drop-downs keep showing even if it cannot occur. */
  #chosen: Feedback | undefined;

  override focus(): void {
    this.input.focus({ preventScroll: true });
  }

  override willUpdate(): void {
    this.#reading = undefined;
    complaintOf(() => (this.#reading = parseFeedback(this.rules, this.value)));
    if (this.#chosen && this.value !== textOf(this.#chosen)) this.#chosen = undefined;
  }

  get #counts(): Feedback | undefined {
    return this.#reading ?? this.#chosen;
  }

  #choose(change: Partial<Feedback>): void {
    this.#chosen = { ...NONE, ...this.#counts, ...change };
    emit(this, 'value', textOf(this.#chosen));
  }

  /** As with the palette, a tap leaves Enter to submit, not to tap again. */
  #tap({ detail: taps }: MouseEvent, change: Partial<Feedback>): void {
    this.#choose(change);
    if (taps > 0 && hasKeyboard()) this.focus();
  }

  override render() {
    return html`<div class="stack" role="group" aria-label="Key pegs">
      <div class="line wrapping">
        ${this.#renderCount('correct')} ${this.#renderCount('misplaced')}
        <button class="none" aria-label="None: no key pegs" @click=${(event: MouseEvent) => this.#tap(event, NONE)}>
          None
        </button>
      </div>
      <div class="line wrapping">
        <label
          >Or type them
          <input
            placeholder="1,0 or 1A0B"
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            .value=${live(this.value)}
            @input=${(event: Event) => emit(this, 'value', valueOf(event))}
            @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && emit(this, 'enter')}
          />
        </label>
        <p class="reading" role="status">${this.#renderReading()}</p>
      </div>
    </div>`;
  }

  #renderCount(kind: keyof Feedback) {
    const { label, color, pin } = KINDS[kind];
    const counts = this.#counts ?? NONE;
    const hasRoom = counts.correct + counts.misplaced < this.rules.pegs;
    return html`<div class="count">
      <button
        class="add"
        aria-label="Add a ${color} key peg"
        title="Add a ${color} key peg"
        aria-disabled=${!hasRoom}
        @click=${(event: MouseEvent) => hasRoom && this.#tap(event, { [kind]: counts[kind] + 1 })}
      >
        <span data-pin=${pin}>+</span>
      </button>
      <label
        >${label}
        <select @change=${(event: Event) => this.#choose({ [kind]: Number(valueOf(event)) })}>
          <option value="" disabled .selected=${live(!this.#counts)}>Pick</option>
          ${Array.from({ length: this.rules.pegs + 1 }, (_, count) => html`<option .selected=${live(count === this.#counts?.[kind])}>${count}</option>`)}
        </select>
      </label>
    </div>`;
  }

  #renderReading() {
    const reading = this.#reading;
    if (reading)
      return html`<span aria-hidden="true">${keyPegs(this.rules, reading)}</span>${describeFeedback(reading)}`;
    if (!this.value.trim()) return html`<span class="muted">Black: in its slot.<br />White: in another.</span>`;
    return html`<span class="muted">${this.#chosen ? 'That cannot occur.' : 'Not understood yet.'}</span>`;
  }
}

function textOf({ correct, misplaced }: Feedback): string {
  return `${correct},${misplaced}`;
}
