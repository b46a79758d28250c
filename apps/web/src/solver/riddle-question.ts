import { parseFeedback, type Rules } from '@codebreaker/engine';
import type { Answers, DraftRow } from '@codebreaker/engine/riddle/draft';
import { describeUnreadKey, OTHER_GAME } from '@codebreaker/engine/words/riddle';
import { css, html, LitElement, nothing, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { codePegs, pegStyles } from '../board/peg.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { emit } from '../ui/forms.ts';
import { complaintOf, errorLine } from '../ui/messages.ts';
import { reveal } from '../ui/reveal.ts';
import { NO_FEEDBACK, type FeedbackField } from './feedback-field.ts';

/** Shows an unclear row in its own words, beside the key pegs to tap. Fires `answer`. */
@customElement('cb-riddle-question')
export class RiddleQuestion extends LitElement {
  static override styles = [
    controlStyles,
    pegStyles,
    css`
      section {
        --peg: 30px;
        scroll-margin: 12px;
        overflow-wrap: anywhere;
      }
    `,
  ];

  @property({ attribute: false }) rules!: Rules;
  @property({ attribute: false }) row!: DraftRow;
  /** How many questions are left, counting this one. */
  @property({ type: Number }) left = 1;

  @state() private value = '';
  @state() private complaint = '';
  @query('section') private section!: HTMLElement;
  @query('cb-feedback-field') private field!: FeedbackField;

  override willUpdate(changed: PropertyValues): void {
    if (changed.has('row')) this.value = '';
    if (changed.has('row') || changed.has('value')) this.complaint = '';
  }

  override updated(changed: PropertyValues): void {
    if (!changed.has('row')) return;
    void this.field.updateComplete.then(() => reveal(this.section));
    this.field.focus();
  }

  #answer(answer: Answers[number]): void {
    emit(this, 'answer', answer);
  }

  #submit(): void {
    const answer = () => this.#answer({ about: this.row.about, feedback: parseFeedback(this.rules, this.value) });
    this.complaint = this.value.trim() ? complaintOf(answer) : NO_FEEDBACK;
  }

  override render() {
    const { rules, row, left } = this;
    const { key } = row;
    return html`<section class="stack" tabindex="-1" aria-label="Unclear row">
      ${
        key &&
        html`<p>${describeUnreadKey(key.line)}<br /><bdi class="muted">${key.text}</bdi></p>
          <button @click=${() => this.#answer({ about: key.text })}>It does not: leave out line ${key.line}</button>`
      }
      <p class="spread">
        <b>What does ${codePegs(rules, row.guess)} get?</b>
        <span class="muted">${left > 1 ? `${left - 1} more to ask` : nothing}</span>
      </p>
      <p class="inset" dir="auto" aria-live="polite">${row.text}</p>
      ${row.isStranger ? html`<p>${OTHER_GAME}</p>` : nothing}
      <cb-feedback-field
        .rules=${rules}
        .value=${this.value}
        @value=${({ detail }: CustomEvent<string>) => (this.value = detail)}
        @enter=${this.#submit}
      ></cb-feedback-field>
      ${errorLine(this.complaint)}
      <div class="line wrapping">
        <button @click=${() => this.#answer({ about: row.text })}>Leave it out</button>
        <button class="primary" @click=${this.#submit}>${left > 1 ? 'Next' : 'Done'}</button>
      </div>
    </section>`;
  }
}
