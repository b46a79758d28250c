import { say, type Sentence } from '@codebreaker/messages';
import { describeRest, type Exercise } from '@codebreaker/referee';
import { slidesOfRemarks } from '@codebreaker/referee/drawing/slides';
import { css, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { until } from 'lit/directives/until.js';
import { guessTable, guessTableStyles } from '../board/guess-table.ts';
import { tallyKey } from '../board/row-marks.ts';
import { Worksheet } from '../board/worksheet.ts';
import '../coach/stepper.ts';
import { parameter } from '../links/navigation.ts';
import { playedInAddress, reviewLink } from '../links/review-links.ts';
import { drillLink, lessonLink, proofLink, TRAIN_LINK } from '../links/train-links.ts';
import { training } from '../services/training.ts';
import '../shell/next-link.ts';
import { guideLink } from '../links/guide-link.ts';
import { Component } from '../ui/component.ts';
import { html } from '../ui/html.ts';
import { errorLine } from '../ui/messages.ts';
import { ExerciseController } from './exercise-controller.ts';

/** A few rows and a guess to choose, laid out as a game is. */
@customElement('cb-exercise-view')
export class ExerciseView extends Component {
  static override styles = [
    guessTableStyles,
    css`
      .card {
        gap: 10px;
        --slot-numbers: block;
      }
      h2 {
        font-size: 1rem;
      }
      .aside a {
        display: inline-flex;
        align-items: center;
        min-height: var(--target);
      }
    `,
  ];

  readonly #play: ExerciseController = new ExerciseController(this);
  readonly #sheet: Worksheet = new Worksheet(this, this.#play);
  readonly #isFromReview = parameter('row') !== undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#play.openAddress();
  }

  /** The control that had the focus may be gone. */
  movedOn(): void {
    // The elements inside draw themselves after this one.
    requestAnimationFrame(() => {
      const isStepped = this.#play.session?.state.remarks[1] !== undefined;
      this.find(isStepped ? 'cb-stepper' : 'cb-guess-form, .primary, cb-next')?.focus({ preventScroll: true });
      this.find('h2')?.scrollIntoView({ block: 'nearest' });
      for (const part of ['tr.marked', 'cb-slide']) this.find(part)?.scrollIntoView({ block: 'nearest' });
    });
  }

  override render() {
    const { session, series, briefing, failure } = this.#play;
    if (failure !== undefined) {
      return html`<section class="card alone" aria-labelledby="title">
        <h2 id="title">${say('puzzle.cannotOpen')}</h2>
        ${errorLine(failure || say('train.needsCoach'))}
        <a class="button" href=${TRAIN_LINK}>${say('train.seeLessons')}</a>
      </section>`;
    }
    if (!series) return html`<p class="muted" role="status">${say('common.thinking')}</p>`;
    if (!session) return this.#renderEnd(series.exercises.length);
    const exercise = session.state;
    const isDue = exercise.kind === 'retry' && !this.#isFromReview;
    const title = isDue
      ? say('train.position', { number: series.at + 1, of: series.exercises.length })
      : briefing.title;
    return html`<section class="card alone" aria-labelledby="title">
      <div class="spread">
        <h2 id="title">${title}</h2>
        ${exercise.kind === 'retry' && !session.isOver ? this.#renderWayOut('quiet', say('common.skip')) : nothing}
      </div>
      ${session.isOver ? this.#renderAnswer(exercise) : this.#renderQuestion(exercise, title)}
      <div class="aside muted">${this.#renderAside(exercise)}</div>
    </section>`;
  }

  #renderQuestion({ rules, clues, remarks: [remark], isHinted }: Exercise, title: Sentence) {
    const play = this.#play;
    const { task, countsAlong } = play.briefing;
    const { draft } = play.notes;
    // An objection goes with the pegs that it was made to.
    const shown = remark?.tried && String(remark.tried) !== String(draft) ? undefined : remark;
    const help = () => play.play({ kind: isHinted ? 'show' : 'hint' });
    const drawing = { marked: shown?.rows, tried: countsAlong ? draft : undefined, action: this.#sheet.copying(clues) };
    // The form takes the focus at each new exercise, so its name tells a screen reader where it is.
    return html`<p><b>${task}</b></p>
      ${this.#sheet.form(
        rules,
        { name: say('common.titled', { title, text: task }), guess: (code) => play.play({ kind: 'guess', code }) },
        html`<button slot="action" @click=${help}>${say(isHinted ? 'game.next.show' : 'game.next.hint')}</button>`,
      )}
      <div role="status" class=${shown || play.isThinking ? '' : 'idle'}>
        ${play.isThinking ? html`<p class="muted">${say('common.thinking')}</p>` : shown && html`<cb-slide .slide=${slidesOfRemarks({ rules, clues }, [shown])[0]}></cb-slide>`}
      </div>
      ${clues.length > 0 ? guessTable(rules, clues, drawing) : nothing} ${countsAlong ? tallyKey() : nothing}
      ${this.#sheet.notes(rules)} ${this.#isQuestion ? nothing : html`<div class="spread">${this.#sheet.tools()}</div>`}`;
  }

  #renderAnswer({ rules, clues, remarks, tries }: Exercise) {
    const slides = remarks.map((remark) => ({ draft: remarks[1] ? undefined : tries.at(-1), ...remark }));
    const { outcome } = this.#play.briefing;
    const onward = html`${outcome && html`<p>${outcome}</p>`} ${this.#renderOnward()}`;
    if (slides.length === 0) return html`${onward} ${clues.length > 0 ? guessTable(rules, clues) : nothing}`;
    const shown = slidesOfRemarks({ rules, clues }, slides);
    // The way on stands under a verdict, but must not come between a walkthrough and its rows.
    return slides.length === 1
      ? html`<cb-stepper .slides=${shown}>${onward}</cb-stepper>`
      : html`<cb-stepper .slides=${shown}></cb-stepper>${onward}`;
  }

  #renderOnward() {
    const { state, series, briefing } = this.#play;
    const isLast = series!.at + 1 === series!.exercises.length;
    if (state.kind === 'retry')
      return this.#renderWayOut('primary', isLast ? say('train.finish') : say('train.nextPosition'));
    if (!this.#isQuestion) return html`<cb-next></cb-next>`;
    if (!isLast) return this.#renderWayOut('primary', say('train.nextQuestion'));
    return html`<a class="button primary" href=${drillLink(briefing.lesson!)}>${say('train.toDrills')}</a>`;
  }

  #renderWayOut(look: string, label: Sentence) {
    return this.#isFromReview
      ? html`<button class=${look} @click=${backToReview}>${say('train.backToReview')}</button>`
      : html`<button class=${look} @click=${() => this.#play.next()}>${label}</button>`;
  }

  #renderAside(exercise: Exercise) {
    const { origin, lesson } = this.#play.briefing;
    if (exercise.kind === 'retry') {
      const { habit, status } = exercise;
      if (status === 'open' || habit === 'other') return origin;
      return habit === 'missed-certain'
        ? html`<a href=${proofLink(exercise)}>${say('puzzle.seeProof')}</a>`
        : guideLink(habit, say('train.inGuide'));
    }
    const { id, rule, drills } = lesson!;
    return this.#isQuestion
      ? html`<a href=${drillLink(lesson!, drills.length)}>${say('train.hardest')}</a>`
      : html`<p>${rule}</p>
          <a href=${lessonLink(id)}>${say('train.seeLesson')}</a>`;
  }

  #renderEnd(count: number) {
    const { practice } = training;
    const rest = practice
      .hasDue()
      .then((isDue) =>
        isDue
          ? html`<a href="./?view=practice">${say('train.moreDue')}</a>`
          : html`<b>${say('train.nothingDue', { hasPlayed: count > 0 })}</b> ${describeRest(practice.nextIn())}`,
      );
    return html`<section class="card alone" aria-labelledby="title">
      <h2 id="title">${say('common.practice')}</h2>
      <p>${until(rest)}</p>
      <cb-next passed="practice"></cb-next>
    </section>`;
  }

  get #isQuestion(): boolean {
    const { state } = this.#play;
    return state.kind === 'drill' && !state.saved;
  }
}

/** The review may be part of a finished game's page, which only the way back leads to. */
function backToReview(): void {
  if (document.referrer.startsWith(location.origin) && history.length > 1) history.back();
  else location.assign(reviewLink(playedInAddress()));
}
