import { parseFeedback, type Feedback, type Rules } from '@codebreaker/engine';
import { css, html, LitElement } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { emit, valueOf } from '../ui/forms.ts';
import { complaintOf } from '../ui/messages.ts';
import { controlStyles } from '../ui/controls.styles.ts';

/** Key pegs as two drop-downs and as text, each following the other. Fires `value` with the text, and `enter`. */
@customElement('cb-feedback-field')
export class FeedbackField extends LitElement {
  static override styles = [
    controlStyles,
    css`
      .line {
        gap: 8px;
      }
    `,
  ];

  @property({ attribute: false }) rules!: Rules;
  @property() value = '';

  @query('input') private input!: HTMLInputElement;

  /** Follows the text while it can be read, and the drop-downs always, even to a pair that cannot occur. */
  #counts: Feedback | undefined;

  override focus(): void {
    this.input.focus({ preventScroll: true });
  }

  override willUpdate(): void {
    if (this.value === '') this.#counts = undefined;
    else complaintOf(() => (this.#counts = parseFeedback(this.rules, this.value)));
  }

  #choose(change: Partial<Feedback>): void {
    this.#counts = { correct: 0, misplaced: 0, ...this.#counts, ...change };
    emit(this, 'value', `${this.#counts.correct},${this.#counts.misplaced}`);
  }

  override render() {
    const select = (kind: keyof Feedback) =>
      html`<select @change=${(event: Event) => this.#choose({ [kind]: Number(valueOf(event)) })}>
        <option value="" disabled .selected=${live(!this.#counts)}>Pick</option>
        ${Array.from({ length: this.rules.pegs + 1 }, (_, count) => html`<option .selected=${live(count === this.#counts?.[kind])}>${count}</option>`)}
      </select>`;
    return html`<div class="line">
      <label>Correct ${select('correct')}</label>
      <label>Misplaced ${select('misplaced')}</label>
      <label
        >Or type them
        <input
          placeholder="R W O"
          autocomplete="off"
          .value=${live(this.value)}
          @input=${(event: Event) => emit(this, 'value', valueOf(event))}
          @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && emit(this, 'enter')}
        />
      </label>
    </div>`;
  }
}
