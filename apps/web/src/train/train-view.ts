import { say } from '@codebreaker/messages';
import { placeLesson, type Train } from '@codebreaker/referee';
import { nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { parameter } from '../links/navigation.ts';
import { notifyOfLink } from '../services/notices.ts';
import '../shell/next-link.ts';
import '../shell/skill-figure.ts';
import { onStale, readHistory } from '../services/store.ts';
import { training } from '../services/training.ts';
import { Component } from '../ui/component.ts';
import { html } from '../ui/html.ts';
import { entry } from '../ui/lists.ts';
import { complaintOf } from '../ui/messages.ts';
import { choosingCourse, courseStyles, readingCourse } from './courses.ts';
import './exercise-view.ts';
import { lessonCard, lessonStyles } from './lesson-card.ts';
import { puzzlesCard } from './puzzles-card.ts';

function standingIn(train: Train, lessonId?: string) {
  const history = readHistory(false);
  const lesson = lessonId ? train.lesson(lessonId) : undefined;
  const isTaughtByQuestions = lesson && train.exercises.questions(lesson).length > 0;
  return {
    course: train.course(),
    path: train.path(),
    rules: train.usualBoard(history),
    history,
    lesson,
    isTaughtByQuestions,
  };
}

type Standing = ReturnType<typeof standingIn>;

/** One number and one button, or else the lesson that the address names; and beside them both courses and the puzzles. */
@customElement('cb-train-view')
export class TrainView extends Component {
  static override styles = [courseStyles, lessonStyles];

  @state() private standing?: Standing;

  readonly #wantsPuzzles = parameter('view') === 'puzzles' && !parameter('lesson');

  override connectedCallback(): void {
    super.connectedCallback();
    void training.train().then((train) => {
      const name = parameter('lesson');
      let lessonId: string | undefined;
      const complaint = complaintOf(() => (lessonId = name && train.lesson(name).id));
      if (complaint) notifyOfLink(complaint);
      const load = () => (this.standing = standingIn(train, lessonId));
      load();
      onStale(load);
    });
  }

  override render() {
    if (!this.standing) return nothing;
    const { course, path, lesson } = this.standing;
    if (this.standing.isTaughtByQuestions) return html`<cb-exercise-view></cb-exercise-view>`;
    const puzzles = puzzlesCard(path, this.#wantsPuzzles);
    return html`<div class="columns">
      ${this.#renderMain(this.standing)}
      <div class="stack">
        ${this.#wantsPuzzles ? puzzles : nothing} ${choosingCourse(course, lesson?.id)}
        ${readingCourse(path, lesson?.id)} ${this.#wantsPuzzles ? nothing : puzzles}
      </div>
    </div>`;
  }

  #renderMain({ course, path, rules, history, lesson }: Standing) {
    if (lesson) return lessonCard(lesson, placeLesson(lesson, [...course, ...path.lessons]));
    return html`<section class="card" aria-labelledby="title">
      <h2 id="title" class="unseen">${say('common.view.train')}</h2>
      <cb-skill waits .rules=${rules} .history=${history}></cb-skill>
      <cb-next></cb-next>
      ${entry('./?view=start', html`${say('common.firstSteps')} <small>${say('train.firstStepsGist')}</small>`)}
    </section>`;
  }
}
