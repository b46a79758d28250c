import type { Clue, Rules } from '@codebreaker/engine';
import { colorOf } from '@codebreaker/engine/code';
import { describeFeedback } from '@codebreaker/engine/feedback';
import type { RowVerdict } from '@codebreaker/referee';
import { spotsOn, type Drawing } from '@codebreaker/referee/drawing/marks';
import { css, html, nothing, type TemplateResult } from 'lit';
import { keyPegs, nameCode, peg } from './peg.ts';

// What is drawn on a row, beyond its pegs and key pegs.

/** A row's pegs with their marks. The words beside a drawing say the same, so a screen reader is given only the pegs. */
export function markedPegs(rules: Rules, clue: Clue, row: number, drawing: Drawing): TemplateResult {
  return html`<span class="code" role="img" aria-label=${nameCode(rules, clue.guess)}
    >${spotsOf(rules, clue, row, drawing)}</span
  >`;
}

/** One for each slot. */
export function spotsOf(rules: Rules, clue: Clue, row: number, drawing: Drawing): TemplateResult[] {
  return spotsOn(clue, row, drawing).map(
    ({ mark, pin, side = '' }, slot) =>
      html`<span class="spot ${side}" data-mark=${mark ?? nothing}
        >${peg(colorOf(rules, clue.guess[slot]!))}${pin ? html`<span data-pin=${pin}></span>` : nothing}</span
      >`,
  );
}

export function rowVerdict(rules: Rules, { agrees, would }: RowVerdict): TemplateResult {
  if (agrees) return html`<p class="fit agrees"><span aria-hidden="true">✓</span> Agrees</p>`;
  return html`<p class="fit objects">
    <span aria-hidden="true">✗</span> Would have had <span aria-hidden="true">${keyPegs(rules, would)}</span>
    <span class="unseen">${describeFeedback(would)}</span>
  </p>`;
}

/** Each mark has a shape of its own: a stroke, a cross, a key peg or a ring. */
export const rowMarkStyles = css`
  .spot {
    --key: max(10px, calc(var(--peg, 22px) * 0.44));
    position: relative;
    display: inline-flex;
    border-radius: 50%;
  }
  [data-mark='out'] .peg,
  .alike .peg {
    opacity: 0.34;
  }
  .alike .peg {
    scale: 0.72;
  }
  [data-mark='not-here'] .peg {
    opacity: 0.55;
  }
  [data-mark='look'],
  .apart {
    outline: 2px solid var(--lit, var(--bar));
    outline-offset: 1px;
  }
  [data-mark='out']::after {
    content: '';
    position: absolute;
    inset: calc(50% - 1px) -2px auto;
    border-top: 2px solid var(--muted);
    border-radius: 1px;
    rotate: -45deg;
  }
  [data-mark='not-here']::after {
    --stroke: transparent 42%, var(--ink) 0 58%, transparent 0;
    content: '';
    position: absolute;
    top: -2px;
    right: -5px;
    box-sizing: border-box;
    width: var(--key);
    height: var(--key);
    border: calc(var(--key) / 6) solid var(--card);
    border-radius: 4px;
    background: linear-gradient(45deg, var(--stroke)), linear-gradient(-45deg, var(--stroke)), var(--card);
    forced-color-adjust: none;
  }
  .spot [data-pin] {
    position: absolute;
    top: -2px;
    right: -5px;
    forced-color-adjust: none;
  }
  .spot [data-pin='R'] {
    box-shadow: 0 0 0 1.5px #fff;
  }
  [data-pin='either'] {
    border: 1px solid #555;
    background: linear-gradient(90deg, #111 50%, #fff 0);
    box-shadow: 0 0 0 1px #fff;
  }
  .supposed {
    --lit: var(--slip);
    outline: 2px dashed var(--slip);
    outline-offset: 1px;
  }
  @media (prefers-reduced-motion: no-preference) {
    .spot .peg {
      transition:
        opacity 200ms,
        scale 200ms;
    }
  }
  .fit {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 6px;
    margin-top: 4px;
    font-size: 0.8125rem;
    font-weight: 600;
  }
  .fit.agrees {
    color: var(--best);
  }
  .fit.objects {
    color: var(--slip);
  }
  .fit .keys {
    --shrink: 0.7;
  }
`;
