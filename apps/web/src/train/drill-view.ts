import { describeDrillEarnings, describeFitting, nameDrill } from '@codebreaker/referee';
import { css, html, LitElement, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { phrase } from '../board/peg.ts';
import { Worksheet } from '../board/worksheet.ts';
import { markCurrentView } from '../links/navigation.ts';
import '../shell/next-link.ts';
import { lessonLink, TRAIN_LINK } from '../links/train-links.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { linkStyles } from '../ui/links.styles.ts';
import { errorLine } from '../ui/messages.ts';
import { DrillController, type Scene } from './drill-controller.ts';
import { pointList, pointStyles } from './points.ts';
import { draftRow, markedRows, remarkPicture, remarkStyles, remarkText } from './remark.ts';
import './slide-stepper.ts';

/** A drill of the course on choosing. */
@customElement('cb-drill-view')
export class DrillView extends LitElement {
  static override styles = [
    controlStyles,
    linkStyles,
    remarkStyles,
    pointStyles,
    css`
      h2 {
        font-size: 1rem;
        text-wrap: balance;
      }
      .fitting {
        line-height: 1.9;
      }
      .card {
        gap: 10px;
      }
      [slot='action'] {
        max-width: 45%;
        padding-inline: 12px;
      }
      .task .muted {
        display: block;
      }
      .result,
      .remark {
        scroll-margin: 12px;
      }
      .again {
        display: flex;
        align-items: center;
        min-height: var(--target);
      }
    `,
  ];

  readonly #play: DrillController = new DrillController(this);
  readonly #sheet: Worksheet = new Worksheet(this, this.#play);

  override connectedCallback(): void {
    super.connectedCallback();
    markCurrentView('train');
    void this.#play.openAddress();
  }

  /** After a miss the focus stays in the form. An ending takes the form away. */
  answered(): void {
    const find = (selector: string) => this.renderRoot.querySelector<HTMLElement>(selector);
    // The elements inside draw themselves after this one.
    requestAnimationFrame(() => {
      (find('cb-slide-stepper') ?? find('cb-next'))?.focus({ preventScroll: true });
      (find('cb-slide-stepper') ?? find('.result') ?? find('.remark'))?.scrollIntoView({ block: 'nearest' });
    });
  }

  override render() {
    const { scene, failure } = this.#play;
    if (!scene && failure === undefined) return html`<p class="muted" role="status">Setting out the drill…</p>`;
    if (!scene) {
      return html`<section class="card alone" aria-labelledby="title">
        <h2 id="title">That drill cannot be opened</h2>
        ${errorLine(failure!)} <a class="button" href=${TRAIN_LINK}>See the lessons</a>
      </section>`;
    }
    const { drill, lesson, judgment } = scene;
    const isOpen = drill.status === 'open';
    return html`<div class="columns">
      <section class="card" aria-labelledby="title">
        <h2 id="title">${nameDrill(lesson, drill.drill)}</h2>
        ${scene.walkthrough ? html`<cb-slide-stepper .rules=${drill.rules} .examples=${scene.walkthrough}></cb-slide-stepper>` : this.#renderRows(scene)}
        ${isOpen ? this.#renderForm(scene) : this.#renderResult(scene)}
      </section>
      <section class="card" aria-label="Coach">
        ${remarkPicture(drill.rules, judgment)} ${isOpen ? this.#sheet.notes(drill.rules) : nothing}
        <h2>The rule</h2>
        <p>${lesson.rule}</p>
        ${pointList(lesson.points)}
        <a class="again" href=${lessonLink(lesson.id)}>See the lesson and its examples</a>
      </section>
    </div>`;
  }

  #renderRows({ drill: { rules, clues, status, tries, drill }, lesson, codes, judgment }: Scene) {
    const plan = lesson.drills[drill - 1]!;
    const isOpen = status === 'open';
    const task = html`<p class="task">
      <b>${plan.task}</b> ${plan.tip && !judgment ? html`<span class="muted">${plan.tip}</span>` : nothing}
    </p>`;
    return html`${isOpen ? task : nothing}
      ${markedRows(rules, clues, judgment, isOpen ? this.#sheet.copying(clues) : undefined)}
      ${isOpen ? codes && html`<p class="fitting">${phrase(rules, describeFitting(plan, codes))}</p>` : draftRow(rules, tries.at(-1)!)}
      <div role="status" class=${judgment ? '' : 'idle'}>
        ${judgment && remarkText(rules, judgment, judgment.passes ? 'passes' : 'misses')}
      </div>`;
  }

  #renderForm({ drill: { rules } }: Scene) {
    const play = this.#play;
    return this.#sheet.form(
      rules,
      { label: 'Check', guess: (guess) => play.play({ guess }) },
      html`<button slot="action" @click=${() => play.play({})}>Show me</button>`,
    );
  }

  #renderResult({ drill, lesson }: Scene) {
    return html`<div class="stack result">
      <p>${describeDrillEarnings(drill, lesson)}</p>
      <cb-next></cb-next>
    </div>`;
  }
}
