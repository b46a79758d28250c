import type { PuzzleRows } from '@codebreaker/engine/ids/puzzle-id';
import type { Frame } from '@codebreaker/referee/drawing/frames';
import { drawingOf } from '@codebreaker/referee/drawing/marks';
import type { Step } from '@codebreaker/solver';
import { css, html, nothing, type TemplateResult } from 'lit';
import { keyPegs, nameCode, phrase } from '../board/peg.ts';
import { spotsOf } from '../board/row-marks.ts';
import { techniqueLink } from './step-text.ts';

interface CardOptions {
  /** Where the step stands in its proof. */
  readonly place?: string;
  /** Rows that are compared are always repeated, to line them up. */
  readonly repeatsRows?: boolean;
}

/** The class for whatever holds the card. */
export function toneOf({ opens, within }: Frame): string {
  return opens || within.length > 0 ? 'supposed' : '';
}

/** One step, to stand by the rows that it is drawn on. A screen reader hears in words what the eye gets from them. */
export function stepCard(position: PuzzleRows, frame: Frame, { place, repeatsRows }: CardOptions = {}): TemplateResult {
  const { step, opens, within } = frame;
  const { rows = [], premises, lead, conclusion } = step;
  const showsRows = rows.length > 0 && (repeatsRows || drawingOf(step).reading === 'compared');
  const sentence = opens
    ? html`<p><b>${step.text}</b></p>`
    : html`<p class="said">${phrase(position.rules, lead)}<b>${conclusion}</b>.</p>`;
  return html`<div class="spread technique">${techniqueLink(step)} ${place && html`<span>${place}</span>`}</div>
    ${within.map(({ text }) => html`<p class="supposition">${text}</p>`)}
    ${showsRows ? lineUp(position, step) : nothing}
    ${premises && html`<p class=${rows.length > 0 ? 'unseen' : 'grounds'}>${premises}</p>`} ${sentence}
    ${step.impossible && within.length > 0 ? html`<p class="supposition"><span aria-hidden="true">✗</span> The supposition fails.</p>` : nothing}`;
}

/** The step's rows, one above the other. Where order does not matter, the pegs that they share come first. */
function lineUp({ rules, clues }: PuzzleRows, step: Step): TemplateResult {
  const line = (row: number) => {
    const clue = clues[row - 1]!;
    const spots = spotsOf(rules, clue, row, drawingOf(step));
    const isApart = (slot: number) => Number(step.marks.some((mark) => mark.row === row && mark.slot === slot + 1));
    const slots = [...clue.guess.keys()];
    if (step.technique === 'compare-pegs') {
      slots.sort((one, other) => isApart(one) - isApart(other) || clue.guess[one]! - clue.guess[other]!);
    }
    return html`<p>
      <span class="number">Row ${row}</span>
      <span class="code" role="img" aria-label=${nameCode(rules, clue.guess)}>${slots.map((slot) => spots[slot])}</span>
      ${keyPegs(rules, clue)}
    </p>`;
  };
  return html`<div class="line-up">${step.rows!.map(line)}</div>`;
}

export const stepCardStyles = css`
  .inset {
    position: relative;
  }
  .inset.supposed {
    outline-offset: -2px;
  }
  .said {
    --peg: 21px;
    line-height: 1.5;
  }
  .said .code {
    margin-block: -2px 0;
  }
  .grounds,
  .supposition {
    font-size: 0.8125rem;
  }
  .supposition {
    font-weight: 600;
  }
  .line-up {
    --peg: 22px;
    margin-block: 2px;
  }
  .line-up p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 12px;
    min-height: 29px;
    font-size: 0.8125rem;
  }
  .line-up .number {
    min-width: 3.2em;
  }
  .line-up .code {
    gap: 8px;
  }
  .line-up .keys {
    --shrink: 0.58;
  }
`;
