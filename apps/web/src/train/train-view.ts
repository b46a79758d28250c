import type { Rules } from '@codebreaker/engine';
import type { PastGame } from '@codebreaker/engine/results/stats';
import { say } from '@codebreaker/messages';
import { placeLesson, type ChoosingLesson, type Path, type Progress, type Train } from '@codebreaker/referee';
import { nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { markCurrentView, parameter } from '../links/navigation.ts';
import { notifyOfLink } from '../services/notices.ts';
import '../shell/next-link.ts';
import '../shell/skill-figure.ts';
import { onNewDay, onStoredElsewhere, readHistory } from '../services/store.ts';
import { training } from '../services/training.ts';
import { Component } from '../ui/component.ts';
import { html } from '../ui/html.ts';
import { complaintOf } from '../ui/messages.ts';
import { choosingCourse, courseStyles, readingCourse } from './courses.ts';
import './exercise-view.ts';
import './lesson-card.ts';
import './puzzles-card.ts';

interface Standing {
  readonly course: readonly Progress<ChoosingLesson>[];
  readonly path: Path;
  readonly rules: Rules;
  readonly history: readonly PastGame[];
  /** The lesson that the address names. */
  readonly lesson?: Progress;
  /** Whether that is taught by questions. */
  readonly isAsked?: boolean;
}

/** One number and one button, or else the lesson that the address names; and beside them both courses and the puzzles. */
@customElement('cb-train-view')
export class TrainView extends Component {
  static override styles = courseStyles;

  @state() private standing?: Standing;
  #lessonId: string | undefined;
  readonly #wantsPuzzles = parameter('view') === 'puzzles' && !parameter('lesson');

  override connectedCallback(): void {
    super.connectedCallback();
    markCurrentView('train');
    void training.train().then((train) => {
      const name = parameter('lesson');
      const complaint = complaintOf(() => (this.#lessonId = name && train.lesson(name).id));
      if (complaint) notifyOfLink(complaint);
      this.#load(train);
      onStoredElsewhere(() => this.#load(train));
      onNewDay(() => this.#load(train));
    });
  }

  #load(train: Train): void {
    const lesson = this.#lessonId ? train.lesson(this.#lessonId) : undefined;
    const isAsked = lesson && train.exercises.questions(lesson).length > 0;
    const history = readHistory(false);
    this.standing = {
      course: train.course(),
      path: train.path(),
      rules: train.usualBoard(history),
      history,
      lesson,
      isAsked,
    };
  }

  override render() {
    if (!this.standing) return nothing;
    const { course, path, lesson } = this.standing;
    if (this.standing.isAsked) return html`<cb-exercise-view></cb-exercise-view>`;
    const puzzles = html`<cb-puzzles-card .path=${path} .isOpen=${this.#wantsPuzzles}></cb-puzzles-card>`;
    return html`<div class="columns">
      ${this.#renderMain(this.standing)}
      <div class="stack">
        ${this.#wantsPuzzles ? puzzles : nothing} ${choosingCourse(course, lesson?.id)}
        ${readingCourse(path, lesson?.id)} ${this.#wantsPuzzles ? nothing : puzzles}
      </div>
    </div>`;
  }

  #renderMain({ course, path, rules, history, lesson }: Standing) {
    if (!lesson) {
      return html`<section class="card" aria-labelledby="title">
        <h2 id="title" class="unseen">${say('common.view.train')}</h2>
        <cb-skill waits .rules=${rules} .history=${history}></cb-skill>
        <cb-next></cb-next>
        <a class="entry" href="./?view=start"
          ><span>${say('common.firstSteps')} <small>${say('train.firstStepsGist')}</small></span></a
        >
      </section>`;
    }
    const place = placeLesson(lesson, [...course, ...path.lessons]);
    return html`<cb-lesson-card .lesson=${lesson} .place=${place}></cb-lesson-card>`;
  }
}
