import { describeRules, parseBoard, type Rules } from '@codebreaker/engine';
import type { Lesson } from '@codebreaker/referee';
import type { workExample } from '@codebreaker/solver/parts';
import { css, html, LitElement, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import '../proof/proof-stepper.ts';
import { CoachController } from '../shell/coach-controller.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { drillLink } from './address.ts';
import { linkStyles } from '../ui/links.styles.ts';
import { puzzleRows, rowStyles } from './rows.ts';

type Example = ReturnType<typeof workExample> & { readonly rules: Rules };

/** A technique in a sentence, the way to its drills, and an example that opens on the step that shows it. */
@customElement('cb-lesson-card')
export class LessonCard extends LitElement {
  static override styles = [
    controlStyles,
    rowStyles,
    linkStyles,
    css`
      h2 {
        margin-top: -10px;
      }
      h3 {
        margin-top: 8px;
      }
      h3 .muted {
        font-weight: 400;
      }
    `,
  ];

  @property({ attribute: false }) lesson!: Lesson;
  /** What stands above the title. */
  @property() place = '';

  @state() private example?: Example;
  @state() private litRows?: readonly number[];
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
    const { id, title, lesson, drill, boards, isLearned } = this.lesson;
    return html`<section class="card" aria-labelledby="title">
      <p class="muted">${this.place}</p>
      <h2 id="title" class="headline">${title}</h2>
      <p>${lesson}</p>
      <a class="button primary" href=${drillLink(id)}
        >${isLearned ? 'One more drill' : `Start drill ${drill} of ${boards.length}`}</a
      >
      ${this.example ? this.#renderExample(this.example) : this.#coach.isThinking ? html`<p class="muted">Working out an example…</p>` : nothing}
    </section>`;
  }

  #renderExample({ rules, clues, explanation, focus }: Example) {
    return html`<h3>An example <span class="muted">with ${describeRules(rules)}</span></h3>
      ${puzzleRows({ rules, clues }, this.litRows)}
      <cb-proof-stepper
        .rules=${rules}
        .clues=${clues}
        .proof=${explanation}
        .from=${focus}
        @rows=${({ detail }: CustomEvent<number[]>) => (this.litRows = detail)}
      ></cb-proof-stepper>`;
  }
}
