import {
  createPractice,
  describeDrill,
  describeRest,
  requireRow,
  type Answer,
  type Drill,
  type Played,
} from '@codebreaker/referee';
import { css, html, LitElement, nothing } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { guessTable, guessTableStyles } from '../board/guess-table.ts';
import { pegStyles } from '../board/peg.ts';
import { Worksheet } from '../board/worksheet.ts';
import { playedInAddress, reviewLink } from '../review/address.ts';
import { markCurrentView, parameter } from '../shell/navigation.ts';
import { askToKeepData, referee } from '../shell/store.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { linkStyles } from '../ui/links.styles.ts';
import { complaintOf } from '../ui/messages.ts';
import { answerReport, answerStyles } from './answer.ts';
import { PracticeController } from './practice-controller.ts';

/** The positions that are due or, if the address spells out a game and a row, that one. */
@customElement('cb-practice-view')
export class PracticeView extends LitElement {
  static override styles = [
    controlStyles,
    pegStyles,
    guessTableStyles,
    answerStyles,
    linkStyles,
    css`
      .stage {
        scroll-margin: 12px;
      }
      /* An answer can be taller than a phone, and the button that has the focus must be in view. */
      .onward {
        position: sticky;
        bottom: 0;
        margin-block: -8px;
        padding-block: 8px;
        background: var(--card);
      }
      .onward button {
        padding-inline: 8px;
        font-size: 0.9375rem;
      }
    `,
  ];

  @query('cb-guess-form') private form?: LitElement;
  @query('.stage') private stage?: HTMLElement;

  readonly #practice = createPractice(referee.equipment);
  readonly #drills = new PracticeController(this, this.#practice);
  readonly #sheet: Worksheet = new Worksheet(this, this.#drills);
  #source: { played: Played; row: number } | undefined;
  readonly #complaint = complaintOf(() => (this.#source = rowInAddress()));

  override connectedCallback(): void {
    super.connectedCallback();
    markCurrentView('puzzles');
    if (!this.#complaint && !this.#drills.resume()) void this.#begin();
  }

  #begin(): Promise<void> {
    const [practice, source] = [this.#practice, this.#source];
    return this.#drills.begin(async () =>
      source ? [await practice.fromReview(source.played, source.row)] : practice.due(),
    );
  }

  /** Each step takes away the control that asked for it. */
  async #move(step: () => Promise<void> | void): Promise<void> {
    await step();
    await this.updateComplete;
    await this.form?.updateComplete;
    this.stage?.scrollIntoView({ block: 'nearest' });
    (this.form ?? this.renderRoot.querySelector<HTMLElement>('.primary'))?.focus({ preventScroll: true });
    if (this.#drills.answer?.result) askToKeepData();
  }

  /** The review may be part of a finished game's page, which only the way back leads to. */
  #backToReview(): void {
    if (document.referrer.startsWith(location.origin) && history.length > 1) history.back();
    else location.assign(reviewLink(this.#source!.played));
  }

  override render() {
    const { drill, answer, progress, isThinking } = this.#drills;
    if (this.#complaint)
      return html`<p class="card alone" role="alert">This link holds no row to try again. ${this.#complaint}</p>`;
    if (drill) {
      // An opening has no rows to stand beside its answer.
      if (answer && drill.clues.length === 0)
        return html`<div class="alone">${this.#renderAnswer(drill, answer)}</div>`;
      return html`<div class="columns">
        ${this.#renderDrill(drill, Boolean(answer))}
        ${answer ? this.#renderAnswer(drill, answer) : this.#renderNotes(drill)}
      </div>`;
    }
    const pending = isThinking
      ? this.#source
        ? 'Setting out the row…'
        : 'Looking for what to practice…'
      : 'Practice needs the coach, which cannot run. Nothing is lost.';
    return html`<section class="card alone stage" aria-labelledby="title" aria-busy=${isThinking}>
      <h2 id="title">Practice</h2>
      ${progress ? this.#renderEnd(progress.count) : html`<p class="muted">${pending}</p>`}
    </section>`;
  }

  #renderDrill(drill: Drill, isAnswered: boolean) {
    const drills = this.#drills;
    const { rules, clues } = drill;
    const { origin, task } = describeDrill(drill);
    const { at, count } = drills.progress!;
    const title = this.#source ? `Try row ${clues.length + 1} again` : `Practice: ${at + 1} of ${count}`;
    return html`<section class="card ${isAnswered ? '' : 'stage'}" aria-labelledby="title">
      <div>
        <div class="spread">
          <h2 id="title">${title}</h2>
          ${isAnswered ? nothing : this.#renderWayOut()}
        </div>
        <p class="muted">${origin}</p>
      </div>
      ${clues.length > 0 ? guessTable(rules, clues, { isInOrder: true, action: isAnswered ? undefined : this.#sheet.copying(clues) }) : nothing}
      ${isAnswered ? nothing : this.#renderForm(drill, title, task)}
    </section>`;
  }

  #renderWayOut() {
    return this.#source
      ? html`<button class="quiet" @click=${this.#backToReview}>Back to the review</button>`
      : html`<button class="quiet" @click=${() => this.#move(() => this.#drills.next())}>Skip</button>`;
  }

  /** The form takes the focus at each new position, so its name tells a screen reader where it is. */
  #renderForm({ rules }: Drill, title: string, task: string) {
    const drills = this.#drills;
    return html`<p role="status"><b>${drills.isThinking ? 'Working it out…' : task}</b></p>
      ${this.#sheet.form(
        rules,
        { name: `${title}. ${task}`, guess: (code) => this.#move(() => drills.submit(code)) },
        html`<button slot="action" @click=${() => this.#move(() => drills.submit())}>Show me</button>`,
      )}`;
  }

  #renderNotes({ rules }: Drill) {
    const notes = this.#sheet.notes(rules);
    return (
      notes &&
      html`<section class="card" aria-labelledby="notes">
        <h2 id="notes">Notes</h2>
        ${notes}
      </section>`
    );
  }

  #renderAnswer(drill: Drill, answer: Answer) {
    const drills = this.#drills;
    const { at, count } = drills.progress!;
    const onward = this.#source ? 'Back to the review' : at + 1 < count ? 'Next position' : 'Finish';
    const goOn = () => (this.#source ? this.#backToReview() : this.#move(() => drills.next()));
    return html`<section class="card stage" aria-label="Answer">
      ${answerReport(drill, answer)}
      <div class="line wrapping onward">
        <button @click=${() => this.#move(() => drills.tryAnother())}>Try another guess</button>
        <button class="primary" aria-describedby="lesson" @click=${goOn}>${onward}</button>
      </div>
    </section>`;
  }

  #renderEnd(count: number) {
    if (count > 0 && this.#practice.hasDue()) {
      return html`<p id="news">That is a good place to stop. More is waiting whenever you like.</p>
        <button class="primary" aria-describedby="news" @click=${() => this.#move(() => this.#begin())}>
          Keep practicing
        </button>`;
    }
    return html`<p id="news">
        <b>Nothing ${count > 0 ? 'more ' : ''}is due.</b> ${describeRest(this.#practice.nextIn())}
      </p>
      <a class="button primary" aria-describedby="news" href="./?view=puzzles">Solve a puzzle</a>`;
  }
}

function rowInAddress(): { played: Played; row: number } | undefined {
  const text = parameter('row');
  if (text === undefined) return undefined;
  const played = playedInAddress();
  return { played, row: requireRow(played, Number(text)) };
}
