import type { Clue, Rules } from '@codebreaker/engine';
import { colorOf } from '@codebreaker/engine/code';
import { spotsOn, type Drawing } from '@codebreaker/referee/drawing/marks';
import type { Tally } from '@codebreaker/solver/bets/tally';
import { css, html, nothing, type TemplateResult } from 'lit';
import { nameCode, peg } from './peg.ts';

// What is drawn on a row, beyond its pegs and key pegs.

/** A row's pegs with their marks. The words beside a drawing say the same, so a screen reader is given only the pegs. */
export function markedPegs(rules: Rules, clue: Clue, row: number, drawing: Drawing): TemplateResult {
  return html`<span class="code" role="img" aria-label=${nameCode(rules, clue.guess)}
    >${spotsOf(rules, clue, row, drawing)}</span
  >`;
}

/** One for each slot. */
export function spotsOf(rules: Rules, clue: Clue, row: number, drawing: Drawing): TemplateResult[] {
  return spotsOn(clue, row, drawing).map(({ mark, pin, triedPin, isBlamed, side = '' }, slot) => {
    const worn = pin ?? triedPin;
    const key = worn && html`<span class=${triedPin ? 'tried' : nothing} data-pin=${worn}></span>`;
    return html`<span class="spot ${side} ${isBlamed ? 'blamed' : ''}" data-mark=${mark ?? nothing}
      >${peg(colorOf(rules, clue.guess[slot]!))}${key}</span
    >`;
  });
}

/** Whether the row agrees with the guess being built or objects to it, or else a ring for each key peg still to explain. */
export function tallySign({ verdict, missing }: Tally): TemplateResult {
  const left = missing.correct + missing.misplaced;
  const name = { agrees: 'Agrees', objects: 'Objects', open: `${left} to explain` }[verdict];
  const sign = { agrees: '✓', objects: '✕', open: Array.from({ length: left }, () => html`<i></i>`) }[verdict];
  return html`<span class="tally ${verdict}" role="img" aria-label=${name}>${sign}</span>`;
}

/** Each mark has a shape of its own: a stroke, a cross, a key peg or a ring. What is only tried is dashed. */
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
  .spot .tried {
    outline: 1.5px dashed var(--bar);
    outline-offset: 2px;
  }
  .blamed {
    outline: 2px dashed var(--alert);
    outline-offset: 2px;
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
  .tally {
    display: inline-flex;
    flex-wrap: wrap;
    place-content: center;
    gap: 2px;
    width: 28px;
    font-weight: 700;
    vertical-align: middle;
  }
  .tally i {
    box-sizing: border-box;
    width: 11px;
    height: 11px;
    border: 1.5px dashed var(--bar);
    border-radius: 50%;
  }
  .tally.agrees {
    color: var(--best);
  }
  .tally.objects {
    color: var(--alert);
  }
`;
