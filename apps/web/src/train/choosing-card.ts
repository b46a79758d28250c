import { parseBoard } from '@codebreaker/engine';
import { describeWorth, type ChoosingLesson, type Progress } from '@codebreaker/referee';
import { slidesOfLesson, type Slide } from '@codebreaker/referee/drawing/slides';
import { COURSE_BOARD } from '@codebreaker/solver/coach/course/lesson';
import { html, LitElement, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import '../coach/stepper.ts';
import { CoachController } from '../shell/coach-controller.ts';
import { choosingLink } from '../links/train-links.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { linkStyles } from '../ui/links.styles.ts';
import { drillLinks, lessonStyles } from './drill-links.ts';
import { pointList, pointStyles } from './points.ts';

const RULES = parseBoard(COURSE_BOARD);

/** A lesson on choosing: its rule, its examples drawn on the rows, and the way to its drills. */
@customElement('cb-choosing-card')
export class ChoosingCard extends LitElement {
  static override styles = [controlStyles, linkStyles, lessonStyles, pointStyles];

  @property({ attribute: false }) lesson!: Progress<ChoosingLesson>;
  /** What stands above the title. */
  @property() place = '';

  @state() private slides?: readonly Slide[];
  readonly #coach = new CoachController(this);

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('lesson') || changed.get('lesson')?.id === this.lesson.id) return;
    void this.#coach.ask(
      (coach) => coach.listExamples(this.lesson.id),
      (examples) => (this.slides = slidesOfLesson(RULES, examples)),
    );
  }

  override render() {
    const { id, title, rule, points, drills } = this.lesson;
    const links = { next: choosingLink(id), hardest: choosingLink(id, drills.length) };
    return html`<section class="card" aria-labelledby="title">
      <p class="muted">${this.place}</p>
      <h2 id="title" class="headline">${title}</h2>
      <p><b>${rule}</b></p>
      ${this.slides ? html`<cb-stepper .slides=${this.slides}></cb-stepper>` : nothing} ${pointList(points)}
      <p class="muted">${describeWorth(this.lesson)}</p>
      ${drillLinks(this.lesson, drills.length, links)}
    </section>`;
  }
}
