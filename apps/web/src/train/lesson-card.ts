import { say, type Sentence } from '@codebreaker/messages';
import type { Progress } from '@codebreaker/referee';
import { slidesOfLesson } from '@codebreaker/referee/drawing/slides';
import type { Example } from '@codebreaker/solver/courses';
import { css, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import '../coach/stepper.ts';
import { drillLink } from '../links/train-links.ts';
import { CoachController } from '../shell/coach-controller.ts';
import { Component } from '../ui/component.ts';
import { html } from '../ui/html.ts';
import { listOf } from '../ui/lists.ts';

/** A lesson of either course: its rule, its examples drawn on the rows, and the way to its drills. */
@customElement('cb-lesson-card')
export class LessonCard extends Component {
  static override styles = css`
    h2 {
      margin-top: -10px;
    }
    ul {
      font-size: 0.9375rem;
    }
    .jump {
      display: grid;
      place-items: center;
      min-height: var(--target);
      margin-block: -10px;
      text-align: center;
    }
  `;

  @property({ attribute: false }) lesson!: Progress;
  /** What stands above the title. */
  @property({ attribute: false }) place!: Sentence;
  @state() private examples?: readonly Example[];

  override firstUpdated(): void {
    void new CoachController(this).ask(
      (coach) => coach.listExamples(this.lesson.id),
      (examples) => (this.examples = examples),
    );
  }

  override render() {
    const { lesson, examples } = this;
    const { title, rule, points, drill, drills, isLearned } = lesson;
    const hardest = drills.length;
    return html`<section class="card" aria-labelledby="title">
      <p class="muted">${this.place}</p>
      <h2 id="title" class="headline">${title}</h2>
      <p><b>${rule}</b></p>
      ${points.length > 0 ? listOf(points, 'bulleted') : nothing}
      ${examples && html`<cb-stepper .slides=${slidesOfLesson(examples)} .from=${examples[0]!.focus}></cb-stepper>`}
      <a class="button primary" href=${drillLink(lesson)}
        >${isLearned ? say('train.oneMore') : say('train.start', { drill, hardest })}</a
      >
      ${drill < hardest ? html`<a class="jump muted" href=${drillLink(lesson, hardest)}>${say('train.hardest')}</a>` : nothing}
    </section>`;
  }
}
