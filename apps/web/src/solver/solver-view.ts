import { describeFeedback, parseFeedback, plural, type Clue, type Rules } from '@codebreaker/engine';
import {
  describeAdvice,
  describeConflict,
  describeRemaining,
  type Conflict,
  type Consultation,
} from '@codebreaker/solver';
import type { Notes } from '@codebreaker/storage';
import { css, html, LitElement, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import '../board/board-picker.ts';
import './feedback-field.ts';
import '../board/guess-form.ts';
import { SolverController } from './solver-controller.ts';
import { completeDraft } from '../board/draft.ts';
import { markCurrentView } from '../shell/navigation.ts';
import { guessTable, guessTableStyles } from '../board/guess-table.ts';
import { editIcon } from '../ui/icons.ts';
import { complaintOf, errorLine } from '../ui/messages.ts';
import { codePegs, keyPegs, pegStyles, phrase } from '../board/peg.ts';
import { controlStyles } from '../ui/controls.styles.ts';

const introduction = html`<h2>The computer breaks your code</h2>
  <p class="muted">
    Think of a code, or set one on a real board, and give the key pegs for each guess. To play a guess of your own,
    change its pegs first.
  </p>`;

@customElement('cb-solver-view')
export class SolverView extends LitElement {
  static override styles = [
    controlStyles,
    pegStyles,
    guessTableStyles,
    css`
      .position {
        gap: 6px;
      }
      .solved {
        --peg: 34px;
      }
      .now .keys {
        zoom: 0.68;
      }
      .options {
        display: flex;
        flex-wrap: wrap;
        gap: 6px;
      }
      .options button {
        border-color: var(--edge);
        padding: 4px;
      }
      cb-board-picker {
        margin-block: -8px;
      }
    `,
  ];

  @state() private complaint = '';
  @query('.position') private summary!: HTMLElement;
  @query('cb-guess-form') private form?: LitElement;
  @query('cb-feedback-field') private field?: LitElement;
  #shown: Consultation | undefined;
  readonly #solver = new SolverController(this);

  override connectedCallback(): void {
    super.connectedCallback();
    markCurrentView('solver');
    this.#solver.openAddress();
  }

  override updated(): void {
    const { position } = this.#solver;
    if (position && position !== this.#shown && !this.form?.matches(':focus-within')) this.#offerTyping();
    this.#shown = position;
  }

  /** With a keyboard at hand, the key pegs can be typed straight away. On a phone this would only raise its keyboard. */
  #offerTyping(): void {
    if (matchMedia('(hover: hover)').matches) void this.field?.updateComplete.then(() => this.field?.focus());
  }

  #submit(): void {
    const solver = this.#solver;
    const { rules, notes, feedback } = solver;
    this.complaint = feedback.trim()
      ? complaintOf(() => solver.enter({ guess: completeDraft(rules, notes), ...parseFeedback(rules, feedback) }))
      : 'Say how many pegs are correct and misplaced first, even if that is none.';
    if (!this.complaint) this.#offerTyping();
  }

  async #edit(row: number): Promise<void> {
    this.#change(() => this.#solver.edit(row));
    await this.updateComplete;
    await this.form?.updateComplete;
    this.form?.focus();
  }

  /** Does something that takes away the button that asked for it. */
  #change(work: () => void): void {
    this.complaint = '';
    work();
    this.summary.focus();
  }

  override render() {
    const solver = this.#solver;
    const { rules, clues, position, editing } = solver;
    const edit = {
      label: (row: number) => `Edit row ${row}`,
      icon: editIcon,
      run: (row: number) => void this.#edit(row),
    };
    const marked = editing ? [editing] : position?.kind === 'conflict' ? position.conflict.conflict : [];
    const takesRow = editing !== undefined || !position || position.kind === 'open';
    return html`<div class="columns">
      <section class="card" aria-label="Solver">
        <cb-board-picker
          .rules=${rules}
          @pick=${({ detail }: CustomEvent<Rules>) => this.#change(() => solver.setRows([], detail))}
        ></cb-board-picker>
        ${clues.length === 0 ? introduction : nothing}
        <div class="inset stack position" tabindex="-1" aria-live="polite">${this.#renderPosition()}</div>
        ${takesRow ? this.#renderForm() : nothing}
      </section>
      <section class="card" aria-labelledby="title">
        <h2 id="title">Rows so far</h2>
        <p class="muted">A row's number lets you edit it.</p>
        ${guessTable(rules, clues, { action: edit, marked })}
        <div class="line">
          <button
            ?disabled=${clues.length === 0}
            @click=${() => this.#change(() => solver.setRows(clues.slice(0, -1)))}
          >
            Undo
          </button>
          <button ?disabled=${clues.length === 0} @click=${() => this.#change(() => solver.setRows([]))}>
            Start over
          </button>
        </div>
      </section>
    </div>`;
  }

  #renderPosition() {
    const { rules, position, editing } = this.#solver;
    if (editing) return html`<p><b>Editing row ${editing}.</b> Change its guess or its key pegs.</p>`;
    if (!position) return html`<p class="muted">Thinking…</p>`;
    if (position.kind === 'conflict') return this.#renderConflict(position.conflict);
    if (position.kind === 'solved') {
      return html`<p class="headline">Solved in ${plural(position.guesses, 'guess')}</p>
        <p class="solved">${codePegs(rules, position.code)}</p>`;
    }
    return html`<p><b>${describeRemaining(position.advice.remaining)}</b></p>
      <p>${phrase(rules, describeAdvice(position.advice))}</p>`;
  }

  #renderConflict(conflict: Conflict) {
    const solver = this.#solver;
    const { rules, clues } = solver;
    const { text, rows } = describeConflict(clues, conflict);
    const option = (row: number, clue: Clue) => {
      const label = `Change row ${row} to ${describeFeedback(clue)}`;
      const mend = () => this.#change(() => solver.setRows(clues.with(row - 1, clue)));
      return html`<button aria-label=${label} title=${label} @click=${mend}>${keyPegs(rules, clue)}</button>`;
    };
    return html`<p>${text}</p>
      ${rows.map(
        ({ row, now, options }) =>
          html`<p class="now"><b>Row ${row}</b> ${codePegs(rules, now.guess)} from ${keyPegs(rules, now)} to:</p>
            <div class="options">${options.map((clue) => option(row, clue))}</div>`,
      )}`;
  }

  #renderForm() {
    const solver = this.#solver;
    const type = ({ detail }: CustomEvent<string>) => {
      solver.feedback = detail;
      this.complaint = '';
      this.requestUpdate();
    };
    return html`<cb-guess-form
      modest
      .label=${solver.editing ? `Save row ${solver.editing}` : 'Submit'}
      .rules=${solver.rules}
      .notes=${solver.notes}
      @notes=${({ detail }: CustomEvent<Notes>) => (solver.notes = detail)}
      @guess=${this.#submit}
    >
      <cb-feedback-field
        .rules=${solver.rules}
        .value=${solver.feedback}
        @value=${type}
        @enter=${this.#submit}
      ></cb-feedback-field>
      ${errorLine(this.complaint)}
      ${solver.editing ? html`<button slot="action" @click=${() => this.#change(() => solver.edit(undefined))}>Cancel</button>` : nothing}
    </cb-guess-form>`;
  }
}
