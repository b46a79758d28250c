import { labelColor } from '@codebreaker/engine/words/board';
import { list, say } from '@codebreaker/messages';
import { countsOf, ruledOutBy } from '@codebreaker/referee/drawing/claims';
import type { Slide } from '@codebreaker/referee/drawing/slides';
import { css, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guessTable, guessTableStyles } from '../board/guess-table.ts';
import '../board/notes-grid.ts';
import { Component } from '../ui/component.ts';
import { html } from '../ui/html.ts';
import { peg } from '../ui/peg.ts';
import './slide-card.ts';
import { splitPicture, splitStyles } from './split-picture.ts';
import { stepList, stepStyles } from './step-text.ts';

/** With more rows than this, the first are off a phone's screen while the slide is on it. */
const MOST_ROWS_IN_VIEW = 6;

/** Goes through the slides of a proof or a lesson, laid out as a game is. Its children stand above the rows. */
@customElement('cb-stepper')
export class Stepper extends Component {
  static override styles = [
    guessTableStyles,
    splitStyles,
    stepStyles,
    css`
      .stack {
        gap: 8px;
      }
      /* Not a primary button, which would take a reader's quick second tap for a slip. */
      .next {
        flex: 1;
      }
      .line [aria-disabled='true'] {
        border-color: var(--line);
        background: none;
        color: var(--muted);
      }
      /* Tall enough for most steps, so that the rows stay where they are. */
      .line + .step {
        min-height: 6.5rem;
      }
      .known {
        display: flex;
        justify-content: space-around;
        padding: var(--margins);
      }
      .known .hole {
        width: var(--peg);
        height: var(--peg);
        border-radius: 50%;
        background: color-mix(in srgb, var(--edge) 20%, transparent);
        box-shadow: inset 0 1px 3px #0004;
      }
    `,
  ];

  @property({ attribute: false, hasChanged: (slides, old) => JSON.stringify(slides) !== JSON.stringify(old) })
  slides!: readonly Slide[];
  /** The label of the step to open on, if not the first. */
  @property() from?: string;
  /** Whether the rows are elsewhere on the page. It then fires `rows` with the `Drawing` for them. */
  @property({ type: Boolean }) apart = false;

  @state() private at = 0;

  override focus(options?: FocusOptions): void {
    void this.updateComplete.then(() => this.find('.next')?.focus(options));
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('slides')) return;
    this.at = this.from ? this.slides.findIndex(({ step }) => step?.label === this.from) : 0;
  }

  override updated(): void {
    if (this.apart) this.emit('rows', this.slides[this.at]!.drawing);
  }

  override render() {
    const { slides, at, apart } = this;
    const slide = slides[at]!;
    const { rules, clues, heading, step, drawing, known, picture } = slide;
    const steps = slides.flatMap((one) => (one.step && !one.drawing.isSupposed ? one.step : []));
    return html`<div class="stack">
      ${heading && html`<h3>${heading}</h3>`} ${slides.some(({ draft }) => draft) ? draftRow(slide) : nothing}
      ${slides.length > 1 ? this.#renderButtons() : nothing}
      <cb-slide
        class="step"
        aria-live="polite"
        aria-atomic="true"
        .slide=${{ ...slide, picture: undefined }}
        .place=${step && say('common.step', { step: step.label, of: steps.length })}
        .apart=${apart || clues.length > MOST_ROWS_IN_VIEW}
      ></cb-slide>
      <slot></slot>
      ${apart || clues.length === 0 ? nothing : guessTable(rules, clues, { name: say('puzzle.rows'), ...drawing })}
      ${picture && splitPicture(rules, picture)}
      ${
        known &&
        html`<cb-notes-grid
            .rules=${rules}
            .ruledOut=${ruledOutBy(rules, known)}
            .counts=${countsOf(rules, known)}
            .step=${step}
          ></cb-notes-grid>
          <details>
            <summary>${say('proof.all')}</summary>
            ${stepList(steps, true)}
          </details>`
      }
    </div>`;
  }

  /** At either end a button stays where it is, and keeps the focus. */
  #renderButtons() {
    const { slides, at } = this;
    const next = slides[at + 1];
    const move = (by: number) => () => (this.at = slides[at + by] ? at + by : at);
    return html`<div class="line">
      <button aria-disabled=${at === 0} @click=${move(-1)}>${say('coach.back')}</button>
      <button class="filled next" aria-disabled=${!next} @click=${move(1)}>
        ${next && next.heading !== slides[at]!.heading ? say('coach.nextExample') : say('game.next.step')}
      </button>
    </div>`;
  }
}

/** The row being made, in line with those in the tray. In a proof, a peg that is only supposed is dashed. */
function draftRow({ rules, draft, proved, drawing }: Slide): TemplateResult {
  const colors = Array.from({ length: rules.pegs }, (_, slot) => rules.colors[draft?.[slot] ?? -1]);
  const slots = colors.map((color, slot) =>
    color
      ? html`<span class="spot ${proved?.[slot] === null ? 'supposed' : ''}">${peg(color)}</span>`
      : html`<span class="hole"></span>`,
  );
  const names = colors.map((color) => (color ? labelColor(color) : say('game.notes.open')));
  const name = say('common.soFar', { what: list('comma', names) });
  return html`<div class="guesses ${drawing.tried ? 'counting' : ''}" style="--across:${rules.pegs}">
    <div class="known" role="img" aria-label=${name}>${slots}</div>
  </div>`;
}
