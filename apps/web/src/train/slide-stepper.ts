import type { Rules } from '@codebreaker/engine';
import type { Example } from '@codebreaker/solver/coach/course/judge';
import { css, html, LitElement, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guessTable } from '../board/guess-table.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { draftRow, remarkPicture, remarkStyles, remarkText } from './remark.ts';

/** Goes through examples a step at a time, each drawn on its rows. */
@customElement('cb-slide-stepper')
export class SlideStepper extends LitElement {
  static override styles = [
    controlStyles,
    remarkStyles,
    css`
      .next {
        flex: 1;
      }
      h3 .muted {
        font-weight: 400;
      }
      [aria-disabled='true'] {
        color: var(--muted);
        cursor: default;
      }
    `,
  ];

  @property({ attribute: false }) rules!: Rules;
  /** One with an empty title has no heading. */
  @property({ attribute: false }) examples!: readonly Example[];
  @state() private at = 0;

  override focus(options?: FocusOptions): void {
    void this.updateComplete.then(() => this.renderRoot.querySelector<HTMLElement>('.next')?.focus(options));
  }

  override render() {
    const { rules, examples, at } = this;
    const steps = examples.flatMap((example) => example.slides.map((slide) => ({ example, slide })));
    const [{ example, slide }, next] = [steps[at]!, steps[at + 1]];
    const place = examples.length > 1 ? `Example ${examples.indexOf(example) + 1} of ${examples.length}` : 'An example';
    return html`<div class="stack">
      ${example.title ? html`<h3>${example.title} <span class="muted">${place}</span></h3>` : nothing}
      ${draftRow(rules, slide.draft ?? new Array<null>(rules.pegs).fill(null))}
      <div role="status">${remarkText(rules, slide)}</div>
      ${
        steps.length > 1
          ? html`<div class="line">
              <button aria-disabled=${at === 0} @click=${() => (this.at = Math.max(0, at - 1))}>Back</button>
              <button class="next" aria-disabled=${!next} @click=${() => next && this.at++}>
                ${next && next.example !== example ? 'Next example' : 'Next step'}
              </button>
            </div>`
          : nothing
      }
      <slot></slot>
      ${example.clues.length > 0 ? guessTable(rules, example.clues, { name: 'Rows', marked: slide.rows, tried: slide.tried }) : nothing}
      ${remarkPicture(rules, slide)}
    </div>`;
  }
}
