import type { Code, Rules } from '@codebreaker/engine';
import { say } from '@codebreaker/messages';
import { canBePuzzle } from '@codebreaker/referee';
import type { Drawing } from '@codebreaker/referee/drawing/marks';
import type { Position } from '@codebreaker/referee/solving/position';
import type { Pasted } from '@codebreaker/referee/solving/problem';
import type { Solving } from '@codebreaker/referee/solving/solving';
import type { Notes } from '@codebreaker/storage';
import { css, LitElement, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import '../board/guess-form.ts';
import type { GuessForm } from '../board/guess-form.ts';
import { guessTable, guessTableStyles } from '../board/guess-table.ts';
import '../coach/stepper.ts';
import { choices } from '../services/store.ts';
import { boardPicker } from '../shell/board-picker.ts';
import { Component } from '../ui/component.ts';
import { html } from '../ui/html.ts';
import { editIcon } from '../ui/icons.ts';
import { reveal } from '../ui/reveal.ts';
import './feedback-field.ts';
import type { FeedbackField } from './feedback-field.ts';
import { boardNote, positionReport, positionStyles } from './position.ts';
import './puzzle-offer.ts';
import './riddle-card.ts';
import { SolverController } from './solver-controller.ts';

@customElement('cb-solver-view')
export class SolverView extends Component {
  static override styles = [
    guessTableStyles,
    positionStyles,
    css`
      .picker {
        margin-block: -8px;
      }
      button.link {
        min-height: 0;
        text-decoration: underline;
      }
    `,
  ];

  /** The rows that the proof's step reads, while there is one on show. */
  @state() private drawing?: Drawing;
  @query('cb-stepper') private stepper?: LitElement;
  @query('.position') private summary!: HTMLElement;
  @query('cb-guess-form') private form?: GuessForm;
  @query('cb-feedback-field') private field?: FeedbackField;
  @query('cb-riddle-card') private riddleCard!: LitElement;
  #shown: Position | undefined;
  readonly #solver = new SolverController(this);

  override connectedCallback(): void {
    super.connectedCallback();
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
    else if (!focused || focused === this.summary) this.field?.focus();
  }

  #submit({ detail: guess }: CustomEvent<Code>): void {
    const { editing } = this.#solver;
    this.field!.submit((feedback) => this.#solver.change((solving) => solving.enter({ guess, ...feedback }, editing)));
  }

  async #edit(row: number | undefined): Promise<void> {
    this.#solver.edit(row);
    await this.updateComplete;
    await this.form?.updateComplete;
    reveal(this.form ?? this.summary);
  }

  #pick(rules: Rules): void {
    choices.remember({ solverBoard: rules.key });
    this.#change((solving) => solving.pickBoard(rules));
  }

  /** The button keeps the focus for as long as it can be pressed again. */
  #undo(): void {
    this.#solver.change((solving) => solving.undo());
    if (!this.#solver.solving.canUndo) reveal(this.summary);
  }

  async #toggleProof(): Promise<void> {
    await this.#solver.prove(!this.#solver.isProving);
    await this.updateComplete;
    this.stepper?.focus({ preventScroll: true });
    requestAnimationFrame(() => this.stepper?.parentElement!.scrollIntoView());
  }

  /** Does something that takes away the button that asked for it. */
  readonly #change = (work: (solving: Solving) => void): void => {
    this.#solver.change(work);
    reveal(this.summary);
  };

  override render() {
    const { solving, position, editing } = this.#solver;
    const { problem } = solving;
    const isCertain = position?.kind === 'open' && position.fitting.remaining === 1;
    // A riddle that has its answer needs no more rows.
    const takesRow = position
      ? position.kind === 'open' && !(isCertain && problem.riddle)
      : !problem.riddle || !this.#solver.coach.isThinking;
    const paste = ({ detail }: CustomEvent<Pasted>) => this.#change(() => solving.paste(detail));
    return html`<div class="columns">
      <section class="card" aria-label=${say('common.view.solver')}>
        ${boardPicker(problem.rules, (rules) => this.#pick(rules))}
        ${problem.clues.length === 0 ? this.#renderIntroduction() : nothing}
        ${takesRow || editing ? this.#renderForm() : nothing}
        <div class="inset stack tight position" tabindex="-1" aria-live="polite">
          ${this.#renderPosition()} ${boardNote(solving, this.#change)}
        </div>
        ${this.#renderRows()}
      </section>
      <div class="stack">
        ${this.#renderProof()}
        ${isCertain && canBePuzzle(problem) ? html`<cb-puzzle-offer class="card" .problem=${problem}></cb-puzzle-offer>` : nothing}
        <cb-riddle-card .solving=${solving} .problem=${problem} @riddle=${paste}></cb-riddle-card>
      </div>
    </div>`;
  }

  #renderIntroduction() {
    return html`<h2 class="unseen">${say('solve.title')}</h2>
      <p class="muted">
        ${say('solve.introduction')}
        <button class="bare link" @click=${() => this.riddleCard.focus()}>${say('solve.orPaste')}</button>
      </p>`;
  }

  #renderPosition() {
    const { solving, position, editing, coach } = this.#solver;
    if (editing) return html`<p>${say('solve.editing', { row: editing })}</p>`;
    if (position) return positionReport(solving.problem, position, this.#change);
    return html`<p class="muted">${coach.isThinking ? say('common.thinking') : say('solve.cannotRun')}</p>`;
  }

  #renderForm() {
    const solver = this.#solver;
    const { rules } = solver.solving.problem;
    const amend = ({ detail }: CustomEvent<Notes>) => {
      solver.notes = detail;
      this.requestUpdate();
    };
    return html`<cb-guess-form
      modest
      .label=${solver.editing ? say('solve.saveRow', { row: solver.editing }) : undefined}
      .rules=${rules}
      .notes=${solver.notes}
      @notes=${amend}
      @guess=${this.#submit}
    >
      <cb-feedback-field .rules=${rules} .row=${solver.row} @enter=${() => this.form!.submit()}></cb-feedback-field>
      ${solver.editing ? html`<button slot="action" @click=${() => this.#edit(undefined)}>${say('solve.cancel')}</button>` : nothing}
    </cb-guess-form>`;
  }

  #renderProof() {
    const { isProving, proof, coach } = this.#solver;
    if (!isProving || !(proof || coach.isThinking)) return nothing;
    const draw = ({ detail }: CustomEvent<Drawing>) => (this.drawing = detail);
    return html`<section class="card" aria-label=${say('solve.proof')}>
      ${proof ? html`<cb-stepper apart .slides=${proof} @rows=${draw}></cb-stepper>` : html`<p class="muted">${say('common.thinking')}</p>`}
    </section>`;
  }

  #renderRows() {
    const { solving, position, editing, proof, isProving } = this.#solver;
    const { rules, clues, pasted } = solving.problem;
    if (!pasted && !solving.canUndo) return nothing;
    const edit = {
      label: (row: number) => say('solve.editRow', { row }),
      icon: editIcon,
      run: (row: number) => void this.#edit(row),
    };
    const clear = () => this.#change(() => solving.setRows([]));
    const conflicting = position?.kind === 'conflict' ? position.conflict.conflict : [];
    const drawing = editing ? { marked: [editing] } : (proof && this.drawing) || { marked: conflicting };
    return html`${guessTable(rules, clues, { action: edit, ...drawing })}
      <div class="line wrapping">
        <button aria-expanded=${isProving} ?disabled=${clues.length === 0} @click=${this.#toggleProof}>
          ${say('solve.why')}
        </button>
        <button class="undo" ?disabled=${!solving.canUndo} @click=${this.#undo}>${say('puzzle.undo')}</button>
        <button class="quiet" ?disabled=${clues.length === 0 && !pasted} @click=${clear}>
          ${say('solve.startOver')}
        </button>
      </div>`;
  }
}
