import type { Clue, Rules } from '@codebreaker/engine';
import { colorOf } from '@codebreaker/engine/code';
import { describeFeedback } from '@codebreaker/engine/feedback';
import type { RowVerdict } from '@codebreaker/referee';
import type { Step } from '@codebreaker/solver';
import type { Mark } from '@codebreaker/solver/deduction/marks';
import { css, html, nothing, type TemplateResult } from 'lit';
import { keyPegs, nameCode, peg } from './peg.ts';

// What is drawn on a row, beyond its pegs and key pegs.

/** Reasoning to draw on the rows. Rows count from 1. */
export interface Drawing {
  /** Rows to draw attention to. */
  readonly marked?: readonly number[];
  readonly marks?: readonly Mark[];
  /** `compared`: the marked rows are alike but for their marked pegs. `scored`: the marks are those of a whole code. */
  readonly reading?: 'compared' | 'scored';
  /** Whether it holds only under a supposition. */
  readonly isSupposed?: boolean;
}

const READINGS: Partial<Record<Step['technique'], Drawing['reading']>> = {
  'compare-slots': 'compared',
  'compare-pegs': 'compared',
  'check-a-row': 'scored',
};

export function drawingOf({ rows, marks, technique }: Pick<Step, 'rows' | 'marks' | 'technique'>): Drawing {
  return { marked: rows, marks, reading: READINGS[technique] };
}

/** A row's pegs with their marks. The words beside a drawing say the same, so a screen reader is given only the pegs. */
export function markedPegs(rules: Rules, clue: Clue, row: number, drawing: Drawing): TemplateResult {
  return html`<span class="code" role="img" aria-label=${nameCode(rules, clue.guess)}
    >${spotsOf(rules, clue, row, drawing)}</span
  >`;
}

/** One for each slot. */
export function spotsOf(rules: Rules, clue: Clue, row: number, drawing: Drawing): TemplateResult[] {
  const { marked, marks = [], reading } = drawing;
  const own = marks.filter((mark) => mark.row === row);
  const isCompared = reading === 'compared' && marked?.includes(row);
  // While a black key peg is unclaimed, a peg that earns one may earn that.
  const isWhite = reading === 'scored' || own.filter(({ is }) => is === 'correct').length >= clue.correct;
  return clue.guess.map((color, slot) => {
    const mark = own.find((one) => one.slot === slot + 1)?.is;
    const pin = mark === 'correct' ? 'R' : mark === 'earns' && (isWhite ? 'W' : 'either');
    return html`<span class="spot ${!isCompared ? '' : mark ? 'apart' : 'alike'}" data-mark=${mark ?? nothing}
      >${peg(colorOf(rules, color))}${pin ? html`<span data-pin=${pin}></span>` : nothing}</span
    >`;
  });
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
