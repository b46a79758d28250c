import { parseFeedback, type Clue, type Code, type Rules } from '@codebreaker/engine';
import { listOf } from '@codebreaker/engine/words';
import { canBePuzzle } from '@codebreaker/referee';
import type { Drawing } from '@codebreaker/referee/drawing/marks';
import type { Consultation } from '@codebreaker/solver/coach/consult';
import type { Notes } from '@codebreaker/storage';
import { css, html, LitElement, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import '../shell/board-picker.ts';
import '../board/guess-form.ts';
import type { GuessForm } from '../board/guess-form.ts';
import './feedback-field.ts';
import { positionReport, positionStyles } from './position.ts';
import './proof-card.ts';
import type { ProofCard } from './proof-card.ts';
import './puzzle-offer.ts';
import { inferenceNote } from './riddle-card.ts';
import { SolverController } from './solver-controller.ts';
import { playRows } from '../shell/play-rows.ts';
import { markCurrentView } from '../links/navigation.ts';
import { guessTable, guessTableStyles } from '../board/guess-table.ts';
import { editIcon } from '../ui/icons.ts';
import { complaintOf, errorLine } from '../ui/messages.ts';
import { hasKeyboard, reveal } from '../ui/reveal.ts';
import { pegStyles } from '../board/peg.ts';
import { controlStyles } from '../ui/controls.styles.ts';

function describeLost(rows: readonly number[]): string {
  return rows.length === 1
    ? `Row ${rows[0]} is not legal on this board, and is left out. Undo brings it back.`
    : `Rows ${listOf(rows)} are not legal on this board, and are left out. Undo brings them back.`;
}

@customElement('cb-solver-view')
export class SolverView extends LitElement {
  static override styles = [
    controlStyles,
    pegStyles,
    guessTableStyles,
    positionStyles,
    css`
      cb-board-picker {
        margin-block: -8px;
      }
      button.link {
        min-height: 0;
        border: 0;
        padding: 0;
        font-weight: inherit;
        text-decoration: underline;
      }
    `,
  ];

  @state() private complaint = '';
  /** The rows that the proof's step reads, while there is one on show. */
  @state() private drawing?: Drawing;
  @query('cb-proof-card') private proofCard!: ProofCard;
  @query('.position') private summary!: HTMLElement;
  @query('cb-guess-form') private form?: GuessForm;
  @query('cb-feedback-field') private field?: LitElement;
  @query('cb-riddle-card') private riddleCard!: LitElement;
  #shown: Consultation | undefined;
  readonly #solver = new SolverController(this);

  override connectedCallback(): void {
    super.connectedCallback();
    markCurrentView('solver');
    this.#solver.openAddress();
  }

  override updated(): void {
    const { position } = this.#solver;
    const isNews = position && position !== this.#shown;
    this.#shown = position;
    const focused = this.shadowRoot!.activeElement;
    if (!isNews || focused?.matches('.undo')) return;
    // Without a form, what comes next is in the summary: Tab goes on to its corrections.
    if (!this.form) reveal(this.summary);
    else if (!focused || focused === this.summary) this.#offerTyping();
  }

  #offerTyping(): void {
    if (hasKeyboard()) void this.field?.updateComplete.then(() => this.field?.focus());
  }

  #submit({ detail: guess }: CustomEvent<Code>): void {
    const solver = this.#solver;
    const { sheet, feedback } = solver;
    this.complaint = feedback.trim()
      ? complaintOf(() => solver.enter({ guess, ...parseFeedback(sheet.rules, feedback) }))
      : 'Say how many pegs are correct and misplaced first, even if that is none.';
    if (!this.complaint) this.summary.scrollIntoView({ block: 'nearest' });
    this.#offerTyping();
  }

  async #edit(row: number): Promise<void> {
    this.#change(() => this.#solver.edit(row));
    await this.updateComplete;
    await this.form?.updateComplete;
    this.form?.focus();
  }

  #pick(rules: Rules): void {
    this.#change(() => this.#solver.pickBoard(rules));
  }

  /** The button keeps the focus for as long as it can be pressed again. */
  #undo(): void {
    this.complaint = '';
    this.#solver.undo();
    if (!this.#solver.canUndo) reveal(this.summary);
  }

  /** Does something that takes away the button that asked for it. */
  #change(work: () => void): void {
    this.complaint = '';
    work();
    reveal(this.summary);
  }

  override render() {
    const solver = this.#solver;
    const { sheet, position, editing } = solver;
    const takesRow = editing !== undefined || !position || position.kind === 'open';
    const pick = ({ detail }: CustomEvent<Rules>) => this.#pick(detail);
    const paste = (text: string) => this.#change(() => solver.paste(text));
    const play = (text: string) => playRows(() => solver.read(text));
    const isPuzzle = position?.kind === 'open' && position.advice.remaining === 1 && canBePuzzle(sheet);
    return html`<div class="columns">
      <section class="card" aria-label="Solver">
        <cb-board-picker .rules=${sheet.rules} @pick=${pick}></cb-board-picker>
        ${sheet.clues.length === 0 ? this.#renderIntroduction() : nothing}
        <div class="inset stack position" tabindex="-1" aria-live="polite">
          ${this.#renderPosition()} ${this.#renderInference()}
        </div>
        ${takesRow ? this.#renderForm() : nothing}
      </section>
      <div class="stack">
        ${this.#renderRows()} ${sheet.clues.length > 0 ? this.#renderProof() : nothing}
        ${isPuzzle ? html`<cb-puzzle-offer class="card" .sheet=${sheet}></cb-puzzle-offer>` : nothing}
        <cb-riddle-card .take=${paste} .play=${play} .pasted=${sheet.pasted}></cb-riddle-card>
      </div>
    </div>`;
  }

  #renderIntroduction() {
    return html`<h2>The computer breaks your code</h2>
      <p class="muted">
        Think of a code, or set one on a real board, and give the key pegs for each guess. To play a guess of your own,
        change its pegs first. Or
        <button class="link" @click=${() => this.riddleCard.focus()}>paste a whole riddle</button>.
      </p>`;
  }

  #renderInference() {
    const { sheet, lost } = this.#solver;
    const { pasted } = sheet;
    if (pasted?.riddle) return inferenceNote(pasted.riddle, (rules) => this.#pick(rules));
    if (lost.length > 0 && (sheet.clues.length > 0 || !pasted)) return html`<p class="error">${describeLost(lost)}</p>`;
    return pasted && html`<p class="error">The riddle does not fit this board. ${pasted.complaint}</p>`;
  }

  #renderPosition() {
    const solver = this.#solver;
    const { sheet, position, editing } = solver;
    if (editing) return html`<p><b>Editing row ${editing}.</b> Change its guess or its key pegs.</p>`;
    const mend = (clues: readonly Clue[]) => this.#change(() => solver.setRows(clues));
    const moveTo = (rules: Rules) => this.#change(() => solver.moveTo(rules));
    if (position) return positionReport(sheet, position, { mend, moveTo, showProof: () => this.proofCard.show() });
    return html`<p class="muted">
      ${solver.isThinking ? 'Thinking…' : 'The solver cannot run, but your rows are kept.'}
    </p>`;
  }

  #renderForm() {
    const solver = this.#solver;
    const { rules } = solver.sheet;
    const amend = (change: { notes: Notes } | { feedback: string }) => {
      Object.assign(solver, change);
      this.complaint = '';
      this.requestUpdate();
    };
    return html`<cb-guess-form
      modest
      .label=${solver.editing ? `Save row ${solver.editing}` : 'Submit'}
      .rules=${rules}
      .notes=${solver.notes}
      @notes=${({ detail }: CustomEvent<Notes>) => amend({ notes: detail })}
      @guess=${this.#submit}
    >
      <cb-feedback-field
        .rules=${rules}
        .value=${solver.feedback}
        @value=${({ detail }: CustomEvent<string>) => amend({ feedback: detail })}
        @enter=${() => this.form!.submit()}
      ></cb-feedback-field>
      ${errorLine(this.complaint)}
      ${solver.editing ? html`<button slot="action" @click=${() => this.#change(() => solver.edit(undefined))}>Cancel</button>` : nothing}
    </cb-guess-form>`;
  }

  #renderProof() {
    return html`<cb-proof-card
      .sheet=${this.#solver.sheet}
      .position=${this.#solver.position}
      @rows=${({ detail }: CustomEvent<Drawing | undefined>) => (this.drawing = detail)}
    ></cb-proof-card>`;
  }

  #renderRows() {
    const solver = this.#solver;
    const { sheet, position, editing } = solver;
    const edit = {
      label: (row: number) => `Edit row ${row}`,
      icon: editIcon,
      run: (row: number) => void this.#edit(row),
    };
    if (sheet.clues.length === 0 && !sheet.pasted && !solver.canUndo) return nothing;
    const conflicting = position?.kind === 'conflict' ? position.conflict.conflict : [];
    const drawing = editing ? { marked: [editing] } : (this.drawing ?? { marked: conflicting });
    return html`<section class="card" aria-labelledby="title">
      <h2 id="title">Rows so far</h2>
      <div class="line wrapping">
        <button class="undo" ?disabled=${!solver.canUndo} @click=${this.#undo}>Undo</button>
        <button
          ?disabled=${sheet.clues.length === 0 && !sheet.pasted}
          @click=${() => this.#change(() => solver.setRows([]))}
        >
          Start over
        </button>
      </div>
      ${guessTable(sheet.rules, sheet.clues, { action: edit, ...drawing })}
      <p class="muted">${sheet.clues.length === 0 ? 'No rows yet.' : "A row's number lets you edit it."}</p>
    </section>`;
  }
}
