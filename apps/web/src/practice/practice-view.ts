import {
  describeExercise,
  describeRest,
  requireRow,
  type Answer,
  type Exercise,
  type Played,
} from '@codebreaker/referee';
import { css, html, LitElement, nothing } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { guessTable, guessTableStyles } from '../board/guess-table.ts';
import { pegStyles } from '../board/peg.ts';
import { Worksheet } from '../board/worksheet.ts';
import { playedInAddress, reviewLink } from '../links/review-links.ts';
import { CoachController } from '../shell/coach-controller.ts';
import { markCurrentView, parameter } from '../links/navigation.ts';
import '../shell/next-link.ts';
import { askToKeepData } from '../services/store.ts';
import { training } from '../services/training.ts';
import { controlStyles } from '../ui/controls.styles.ts';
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

  readonly #coach = new CoachController(this);
  readonly #practice = new PracticeController(this);
  readonly #sheet: Worksheet = new Worksheet(this, this.#practice);
  #hasMore = false;
  #source: { played: Played; row: number } | undefined;
  /** Next sets only a few at a time. */
  readonly #most = Number(parameter('count')) > 0 ? Number(parameter('count')) : undefined;
  readonly #complaint = complaintOf(() => (this.#source = rowInAddress()));

  override connectedCallback(): void {
    super.connectedCallback();
    markCurrentView('train');
    if (!this.#complaint && !this.#practice.resume()) void this.#begin();
  }

  #begin(): Promise<void> {
    const [{ practice }, source] = [training, this.#source];
    this.#practice.series = undefined;
    return this.#coach.ask(
      async () =>
        source ? [await practice.fromReview(source.played, source.row)] : (await practice.due()).slice(0, this.#most),
      (exercises) => this.#practice.begin(exercises),
    );
  }

  /** Each step takes away the control that asked for it. */
  async #move(step: () => Promise<void> | void): Promise<void> {
    await step();
    this.#hasMore = !this.#practice.session && (await training.practice.hasDue());
    this.requestUpdate();
    await this.updateComplete;
    await this.form?.updateComplete;
    this.stage?.scrollIntoView({ block: 'nearest' });
    (this.form ?? this.renderRoot.querySelector<HTMLElement>('.primary, cb-next'))?.focus({ preventScroll: true });
    if (this.#practice.answer?.result) askToKeepData();
  }

  /** The review may be part of a finished game's page, which only the way back leads to. */
  #backToReview(): void {
    if (document.referrer.startsWith(location.origin) && history.length > 1) history.back();
    else location.assign(reviewLink(this.#source!.played));
  }

  override render() {
    const { session, answer, series } = this.#practice;
    const [exercise, { isThinking }] = [session?.state, this.#coach];
    if (this.#complaint)
      return html`<p class="card alone" role="alert">This link holds no row to try again. ${this.#complaint}</p>`;
    if (exercise) {
      // An opening has no rows to stand beside its answer.
      if (answer && exercise.clues.length === 0)
        return html`<div class="alone">${this.#renderAnswer(exercise, answer)}</div>`;
      return html`<div class="columns">
        ${this.#renderExercise(exercise, Boolean(answer))}
        ${answer ? this.#renderAnswer(exercise, answer) : this.#renderNotes(exercise)}
      </div>`;
    }
    const pending = isThinking
      ? this.#source
        ? 'Setting out the row…'
        : 'Looking for what to practice…'
      : 'Practice needs the coach, which cannot run. Nothing is lost.';
    return html`<section class="card alone stage" aria-labelledby="title" aria-busy=${isThinking}>
      <h2 id="title">Practice</h2>
      ${series ? this.#renderEnd(series.exercises.length) : html`<p class="muted">${pending}</p>`}
    </section>`;
  }

  #renderExercise(exercise: Exercise, isAnswered: boolean) {
    const practice = this.#practice;
    const { rules, clues } = exercise;
    const { origin, task } = describeExercise(exercise);
    const {
      at,
      exercises: { length: count },
    } = practice.series!;
    const title = this.#source ? `Try row ${clues.length + 1} again` : `Practice: ${at + 1} of ${count}`;
    return html`<section class="card ${isAnswered ? '' : 'stage'}" aria-labelledby="title">
      <div>
        <div class="spread">
          <h2 id="title">${title}</h2>
          ${isAnswered ? nothing : this.#renderWayOut()}
        </div>
        <p class="muted">${origin}</p>
      </div>
      ${clues.length > 0 ? guessTable(rules, clues, { action: isAnswered ? undefined : this.#sheet.copying(clues) }) : nothing}
      ${isAnswered ? nothing : this.#renderForm(exercise, title, task)}
    </section>`;
  }

  #renderWayOut() {
    return this.#source
      ? html`<button class="quiet" @click=${this.#backToReview}>Back to the review</button>`
      : html`<button class="quiet" @click=${() => this.#move(() => this.#practice.next())}>Skip</button>`;
  }

  /** The form takes the focus at each new position, so its name tells a screen reader where it is. */
  #renderForm({ rules }: Exercise, title: string, task: string) {
    const practice = this.#practice;
    return html`<p role="status"><b>${practice.isThinking ? 'Working it out…' : task}</b></p>
      ${this.#sheet.form(
        rules,
        { name: `${title}. ${task}`, guess: (code) => this.#move(() => practice.submit(code)) },
        html`<button slot="action" @click=${() => this.#move(() => practice.submit())}>Show me</button>`,
      )}
      <div class="spread">${this.#sheet.tools()}</div>`;
  }

  #renderNotes({ rules }: Exercise) {
    const notes = this.#sheet.notes(rules);
    return (
      notes &&
      html`<section class="card" aria-labelledby="notes">
        <h2 id="notes">Notes</h2>
        ${notes}
      </section>`
    );
  }

  #renderAnswer(exercise: Exercise, answer: Answer) {
    const practice = this.#practice;
    const {
      at,
      exercises: { length: count },
    } = practice.series!;
    const onward = this.#source ? 'Back to the review' : at + 1 < count ? 'Next position' : 'Finish';
    const goOn = () => (this.#source ? this.#backToReview() : this.#move(() => practice.next()));
    return html`<section class="card stage" aria-label="Answer">
      ${answerReport(exercise, answer)}
      <div class="line wrapping onward">
        <button @click=${() => this.#move(() => practice.tryAnother())}>Try another guess</button>
        <button class="primary" aria-describedby="lesson" @click=${goOn}>${onward}</button>
      </div>
    </section>`;
  }

  #renderEnd(count: number) {
    if (count > 0 && this.#most) return html`<cb-next passed="practice"></cb-next>`;
    if (count > 0 && this.#hasMore) {
      return html`<p id="news">That is a good place to stop. More is waiting whenever you like.</p>
        <button class="primary" aria-describedby="news" @click=${() => this.#move(() => this.#begin())}>
          Keep practicing
        </button>`;
    }
    return html`<p id="news">
        <b>Nothing ${count > 0 ? 'more ' : ''}is due.</b> ${describeRest(training.practice.nextIn())}
      </p>
      <cb-next passed="practice"></cb-next>`;
  }
}

function rowInAddress(): { played: Played; row: number } | undefined {
  const text = parameter('row');
  if (text === undefined) return undefined;
  const played = playedInAddress();
  return { played, row: requireRow(played, Number(text)) };
}
