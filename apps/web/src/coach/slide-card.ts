import type { Code } from '@codebreaker/engine';
import { colorOf } from '@codebreaker/engine/code';
import { labelColor } from '@codebreaker/engine/words/board';
import { list, say, type Sentence } from '@codebreaker/messages';
import type { Slide, Swap } from '@codebreaker/referee/drawing/slides';
import type { Choice, Question } from '@codebreaker/solver/bets';
import { nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { html } from '../ui/html.ts';
import { keyPegs, nameCode, peg } from '../ui/peg.ts';
import { markedPegs, rowMarkStyles, tallySign, type Pickable } from '../board/row-marks.ts';
import { guideLink } from '../links/guide-link.ts';
import { Component } from '../ui/component.ts';
import { slideCardStyles } from './slide-card.styles.ts';
import { splitPicture, splitStyles } from './split-picture.ts';

/** On a phone, so many of the newest rows fit under a slide. */
const ROWS_IN_VIEW = 4;

/** How to answer. A question with its choices under it needs no tip. */
function tipFor({ question, again, technique }: Slide): Sentence | undefined {
  if (!question) return undefined;
  const rows = [...new Set(question.choices.flatMap(({ row }) => row ?? []))];
  if (again && question.kind === 'where') return again;
  if (again) return rows.length === 1 ? say('coach.tip.again', { row: rows[0]! }) : say('coach.tip.another');
  if (rows.length > 0) return technique ? say('coach.tip.tap') : say('coach.tip.might');
  return question.kind === 'swaps' ? say('coach.tip.swap') : undefined;
}

/** The words and the picture of one slide, to stand by its rows. Fires `pick` with a `Choice`, and `put` with a guess for the form. */
@customElement('cb-slide')
export class SlideCard extends Component {
  static override styles = [rowMarkStyles, splitStyles, slideCardStyles];

  @property({ attribute: false }) slide!: Slide;
  /** Where it stands in its proof. */
  @property({ attribute: false }) place?: Sentence;
  /** What the player can do next, if it asks nothing. */
  @property({ attribute: false }) onward?: Sentence;
  /** Whether its rows may be out of sight, so that it has to repeat those that it reads. */
  @property({ type: Boolean }) apart = false;

  readonly #pick = (choice: Choice) => this.emit('pick', choice);
  readonly #put = (guess: Code) => this.emit('put', guess);

  override render() {
    const { slide, place } = this;
    const { rules, title, tone = '', text, drawing, step, within = [], swaps, picture, best } = slide;
    const tip = tipFor(slide) ?? this.onward;
    const hasRows = Boolean(drawing.marked?.length);
    const comparesOldRow =
      drawing.reading === 'compared' && drawing.marked!.some((row) => row <= slide.clues.length - ROWS_IN_VIEW);
    const name = step && !tone ? guideLink(step.technique, title!) : title;
    return html`<div class="inset ${tone} ${drawing.isSupposed ? 'supposed' : ''}">
      ${name || place ? html`<p class="spread title"><span>${name}</span><span>${place}</span></p>` : nothing}
      ${within.map(({ text }) => html`<p class="supposition">${text}</p>`)}
      ${hasRows && (comparesOldRow || (this.apart && step)) ? lineUp(slide, this.#pick) : nothing}
      ${step?.premises && html`<p class=${hasRows ? 'unseen' : 'grounds'}>${step.premises}</p>`}
      <p class="said">${text}</p>

      ${tip && html`<p>${tip}</p>`} ${slide.question && this.#renderChoices(slide.question)}
      ${swaps && swapList(slide, swaps, this.#put)}
      ${best && html`<button @click=${() => this.#put(best)}>${say('coach.putInRow')}</button>`}
      ${picture && splitPicture(rules, picture)}
    </div>`;
  }

  /** The choices that stand in a row are tapped there. */
  #renderChoices({ kind, choices }: Question) {
    const { rules } = this.slide;
    const option = (choice: Choice) => {
      const color = colorOf(rules, choice.color);
      const pick = () => this.#pick(choice);
      if (kind === 'where') {
        const slot = choice.slot + 1;
        return html`<button style="grid-column: ${slot}" @click=${pick}>${say('common.slot', { slot })}</button>`;
      }
      const name = say('coach.tryPeg', { peg: labelColor(color) });
      return html`<button class="bare" aria-label=${name} @click=${pick}>${peg(color)}</button>`;
    };
    const options = choices.filter(({ row }) => !row).map(option);
    return options.length > 0
      ? html`<div class="wrapping options ${kind}" dir="ltr" style="--slots: ${rules.pegs}">${options}</div>`
      : nothing;
  }
}

/** The slide's rows, one above the other as in the tray. */
function lineUp({ rules, clues, drawing }: Slide, pick: Pickable['pick']): TemplateResult {
  const { marked, marks, reading, choices } = drawing;
  const line = (row: number) => {
    const clue = clues[row - 1]!;
    return html`<p class="beside wrapping">
      <span class="number">${say('common.row', { row })}</span>
      ${markedPegs(rules, clue, row, { marked, marks, reading, choices, pick })} ${keyPegs(rules, clue)}
    </p>`;
  };
  return html`<div class="line-up">${marked!.toSorted((a, b) => b - a).map(line)}</div>`;
}

/** Each swap, with its two pegs picked out, to try or else with whether the rows allow it. */
function swapList({ rules, question }: Slide, swaps: readonly Swap[], put: (guess: Code) => void): TemplateResult {
  // A long row has too many swaps to show those that fail.
  const shown = swaps.length > 6 && !question ? swaps.filter(({ fits }) => fits) : swaps;
  const item = ({ code, slots, fits, objector }: Swap) => {
    const pegs = code.map(
      (color, slot) =>
        html`<span class="spot ${slots.includes(slot) ? 'swapped' : ''}">${peg(colorOf(rules, color))}</span>`,
    );
    const drawn = html`<span class="code" role="img" aria-label=${nameCode(rules, code)}>${pegs}</span>`;
    if (question) return html`<li><button type="button" @click=${() => put(code)}>${drawn}</button></li>`;
    return html`<li class=${fits ? '' : 'fails'}>
      ${drawn} ${tallySign({ verdict: fits ? 'agrees' : 'objects', missing: { correct: 0, misplaced: 0 } })}
      ${objector && html`<small>${say('common.rows', { rows: list('and', [objector]) })}</small>`}
    </li>`;
  };
  return html`<ul class="wrapping swaps" aria-label=${say('coach.swaps')}>
    ${shown.map(item)}
  </ul>`;
}
