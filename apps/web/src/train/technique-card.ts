import { parseBoard, type Rules } from '@codebreaker/engine';
import { describeRules } from '@codebreaker/engine/words/board';
import type { Progress, ReadingLesson } from '@codebreaker/referee';
import { slidesOfProof } from '@codebreaker/referee/drawing/slides';
import type { workExample } from '@codebreaker/solver/coach/course/worked-example';
import { html, LitElement, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import '../coach/stepper.ts';
import { CoachController } from '../shell/coach-controller.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { drillLink } from '../links/puzzle-links.ts';
import { linkStyles } from '../ui/links.styles.ts';
import { drillLinks, lessonStyles } from './drill-links.ts';

type Example = ReturnType<typeof workExample> & { readonly rules: Rules };

/** A technique in a sentence, the way to its drills, and an example that opens on the step that shows it. */
@customElement('cb-technique-card')
export class TechniqueCard extends LitElement {
  static override styles = [controlStyles, linkStyles, lessonStyles];

  @property({ attribute: false }) lesson!: Progress<ReadingLesson>;
  /** What stands above the title. */
  @property() place = '';

  @state() private example?: Example;
  readonly #coach = new CoachController(this);

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('lesson') || changed.get('lesson')?.id === this.lesson.id) return;
    this.example = undefined;
    void this.#coach.ask(
      (coach) => coach.workExample(this.lesson.id),
      (example) => (this.example = { ...example, rules: parseBoard(example.board) }),
    );
  }

  override render() {
    const { id, title, rule, points, drills } = this.lesson;
    return html`<section class="card" aria-labelledby="title">
      <p class="muted">${this.place}</p>
      <h2 id="title" class="headline">${title}</h2>
      <p>${[rule, ...points].join(' ')}</p>
      ${drillLinks(this.lesson, drills.length, { next: drillLink(id), hardest: drillLink(id, drills.at(-1)!.board) })}
      ${this.example ? this.#renderExample(this.example) : this.#coach.isThinking ? html`<p class="muted">Working out an example…</p>` : nothing}
    </section>`;
  }

  #renderExample({ rules, clues, explanation, focus }: Example) {
    return html`<h3>An example <span class="muted">with ${describeRules(rules)}</span></h3>
      <cb-stepper .slides=${slidesOfProof({ rules, clues }, explanation)} .from=${focus}></cb-stepper>`;
  }
}
