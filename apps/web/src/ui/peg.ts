import type { Clue, Code, Color, Feedback, Rules } from '@codebreaker/engine';
import { pegsOf } from '@codebreaker/engine/code';
import { lookOf } from '@codebreaker/engine/color';
import { describeFeedback, pinsOf, type Pin } from '@codebreaker/engine/feedback';
import { labelColor } from '@codebreaker/engine/words/board';
import { faceOf, list, say, textOf, type Maybe } from '@codebreaker/messages';
import { css, html, type TemplateResult } from 'lit';

// These are templates rather than elements, so that the guide can render them without JavaScript.

export function peg(color: Color): TemplateResult {
  const look = lookOf(color);
  const kind = !look ? 'blank' : look.pale ? 'pale' : '';
  return html`<span class="peg ${kind}" style="--fill:${look?.fill}" translate="no">${faceOf(color)}</span>`;
}

const nameColors = (colors: readonly Color[]) => textOf(list('comma', colors.map(labelColor)));

export const nameCode = (rules: Rules, code: Code): string => nameColors(pegsOf(rules, code).colors);

export function pegRow(colors: readonly Color[]): TemplateResult {
  return html`<span class="code" role="img" aria-label=${nameColors(colors)}>${colors.map(peg)}</span>`;
}

export const codePegs = (rules: Rules, code: Code): TemplateResult => pegRow(pegsOf(rules, code).colors);

/** A cluster, because key pegs in a line look as if each belonged to a slot. */
export function keyPegs(rules: Rules, feedback: Feedback): TemplateResult {
  const keys = pinsOf(rules.pegs, feedback).map(
    (pin, turn) => html`<span data-pin=${pin} style="--turn:${turn}"></span>`,
  );
  return html`<span class="keys" data-count=${rules.pegs} role="img" aria-label=${textOf(describeFeedback(feedback))}
    >${keys}</span
  >`;
}

/** Key pegs within a sentence. */
export function namedKeyPegs(part: Feedback & { name: string }): TemplateResult {
  const keys = pinsOf(part.correct + part.misplaced, part).map((pin) => html`<span data-pin=${pin}></span>`);
  return html`<span class="named-keys" role="img" aria-label=${part.name}>${keys}</span>`;
}

/** One key peg, or its empty hole, as a legend shows it. */
export function keyPeg(pin: Pin): TemplateResult {
  const name = textOf(say('game.keyPeg', { pin }));
  return html`<span class="keys single" role="img" aria-label=${name}><span data-pin=${pin}></span></span>`;
}

export const pegStyles = css`
  .drawn {
    white-space: nowrap;
  }
  /* Slots keep their order on a page that runs from right to left. */
  .code,
  .keys,
  .named-keys,
  .tray,
  .slots,
  .palette,
  .pairing,
  .known,
  .line-up,
  .swaps {
    direction: ltr;
  }
  /* Color is the meaning here, so no printer, forced dark mode or forced palette may change it. */
  .peg:not(.blank),
  .keys,
  .named-keys,
  [data-pin] {
    color-scheme: only light;
    forced-color-adjust: none;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  .peg {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--peg, 22px);
    height: var(--peg, 22px);
    border-radius: 50%;
    background: radial-gradient(circle at 32% 24%, #ffffff40, transparent 48%) var(--fill);
    box-shadow:
      0 1px 2px #0004,
      inset 0 0 0 1px #80848eb0;
    color: #fff;
    font-size: max(11px, calc(var(--peg, 22px) * 0.42));
    font-weight: 700;
    line-height: 1;
  }
  .peg.pale {
    color: #1c1a17;
  }
  .peg.blank {
    background: none;
    box-shadow: none;
    outline: 2px dashed #80848e;
    outline-offset: -2px;
    color: inherit;
  }

  .code {
    display: inline-flex;
    gap: 2px;
    margin-block: 1px;
    vertical-align: middle;
  }

  .named-keys {
    --key: 15px;
    display: inline-flex;
    gap: 2px;
    border-radius: 6px;
    padding: 3px;
    background: var(--tile);
    vertical-align: middle;
  }

  .keys {
    --unit: calc(1px * var(--shrink, 1));
    --key: calc(15 * var(--unit));
    display: inline-flex;
    flex: none;
    flex-wrap: wrap;
    place-content: center;
    gap: calc(3 * var(--unit));
    width: calc(44 * var(--unit));
    height: calc(44 * var(--unit));
    border-radius: calc(9 * var(--unit));
    background: var(--tile);
    vertical-align: middle;
  }
  .keys.single {
    width: 24px;
    height: 24px;
    border-radius: 6px;
  }
  .keys:is([data-count='5'], [data-count='6'], [data-count='7']) {
    --key: calc(11 * var(--unit));
    gap: calc(2 * var(--unit));
  }
  [data-pin] {
    overflow: hidden;
    box-sizing: border-box;
    width: var(--key);
    height: var(--key);
    border-radius: 50%;
  }
  [data-pin='R'] {
    background: #111;
  }
  [data-pin='W'] {
    border: 1px solid #555;
    background: #fff;
  }
  /* On a light system, Chromium's forced dark mode turns any white background black, but spares an inverted black. */
  :is([data-pin='W'], [data-pin='either'])::before {
    content: '';
    display: block;
    height: 100%;
    background: #000;
    filter: invert(1);
  }
  [data-pin='O'] {
    background: radial-gradient(circle, #6b665a 19%, transparent 27%);
  }
`;

/** What a screen reader is told of the newest row. */
export function describeLastRow(rules: Rules, clues: readonly Clue[]): Maybe {
  const last = clues.at(-1);
  return (
    last &&
    say('game.lastRow', { row: clues.length, guess: nameCode(rules, last.guess), feedback: describeFeedback(last) })
  );
}
