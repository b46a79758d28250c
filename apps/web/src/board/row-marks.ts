import type { Clue, Rules } from '@codebreaker/engine';
import { colorOf } from '@codebreaker/engine/code';
import { labelColor } from '@codebreaker/engine/words/board';
import { say } from '@codebreaker/messages';
import { spotsOn, type Drawing } from '@codebreaker/referee/drawing/marks';
import type { Choice, Tally } from '@codebreaker/solver/bets';
import { css, nothing, type TemplateResult } from 'lit';
import { html } from '../ui/html.ts';
import { nameCode, peg } from '../ui/peg.ts';

// What is drawn on a row, beyond its pegs and key pegs.

/** A drawing, and what to do when one of its choices is picked. */
export interface Pickable extends Drawing {
  readonly pick?: (choice: Choice) => void;
}

/** A row's pegs with their marks. The words beside a drawing say the same, so a screen reader is given only the pegs. */
export function markedPegs(rules: Rules, clue: Clue, row: number, drawing: Pickable): TemplateResult {
  const spots = spotsOn(clue, row, drawing).map(({ mark, pin, triedPin, isBlamed, choice, side = '' }, slot) => {
    const color = colorOf(rules, clue.guess[slot]!);
    const worn = pin ?? triedPin;
    const key = worn && html`<span class=${triedPin ? 'tried' : nothing} data-pin=${worn}></span>`;
    const name = say('game.pegOfRow', { peg: labelColor(color), slot: slot + 1, row });
    const button =
      choice &&
      html`<button
        type="button"
        class="bare choice"
        aria-label=${name}
        @click=${() => drawing.pick!(choice)}
      ></button>`;
    return html`<span class="spot ${side} ${isBlamed ? 'blamed' : ''}" data-mark=${mark ?? nothing}
      >${peg(color)}${key}${button}</span
    >`;
  });
  const role = drawing.choices?.some((choice) => choice.row === row) ? 'group' : 'img';
  return html`<span class="code" role=${role} aria-label=${nameCode(rules, clue.guess)}>${spots}</span>`;
}

/** Whether the row agrees with the guess being built or objects to it, or else a ring for each key peg still to explain. */
export function tallySign({ verdict, missing }: Pick<Tally, 'verdict' | 'missing'>): TemplateResult {
  const left = missing.correct + missing.misplaced;
  const name = say('game.tally.sign', { verdict, left });
  const sign = { agrees: '✓', objects: '✕', open: Array.from({ length: left }, () => html`<i></i>`) }[verdict];
  return html`<span class="tally ${verdict}" role="img" aria-label=${name}>${sign}</span>`;
}

/** What the signs mean, for under rows that count along. A screen reader has each sign's name. */
export const tallyKey = (): TemplateResult =>
  html`<p class="wrapping muted tally-key" aria-hidden="true">
    <span><b class="tally agrees">✓</b> ${say('game.tally.agrees')}</span>
    <span><b class="tally objects">✕</b> ${say('game.tally.objects')}</span>
    <span
      ><b class="tally"><i></i></b> ${say('game.tally.open')}</span
    >
  </p>`;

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
  }
  .spot [data-pin='R'] {
    box-shadow: 0 0 0 1.5px #fff;
  }
  [data-pin='either'] {
    border: 1px solid #555;
    background: #111;
    box-shadow: 0 0 0 1px #fff;
  }
  [data-pin='either']::before {
    margin-left: 50%;
  }
  .spot .tried[data-pin] {
    box-shadow:
      0 0 0 1px #fff,
      0 0 0 3.5px var(--card);
    outline: 2px dashed var(--bar);
    outline-offset: 1.5px;
    scale: 0.85;
  }
  .spot:has(.choice) {
    outline: 2px dashed var(--bar);
    outline-offset: 1px;
  }
  .spot button.choice {
    position: absolute;
    inset: -4px;
    width: auto;
    min-height: 0;
    border-radius: 50%;
  }
  .code .spot.blamed:not(:has(.choice)) {
    outline: 3px double var(--alert);
    outline-offset: 2px;
  }
  .supposed {
    --lit: var(--slip);
    outline: 2px dashed var(--slip);
    outline-offset: 1px;
  }
  .spot .peg {
    transition:
      opacity 200ms,
      scale 200ms;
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
  .tally-key {
    justify-content: space-evenly;
    column-gap: 12px;
    font-size: 0.8125rem;
  }
  .tally-key .tally {
    width: auto;
  }
  .tally i {
    box-sizing: border-box;
    width: 10px;
    height: 10px;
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
