import {
  colorOf,
  describeFeedback,
  pinsOf,
  type Code,
  type Color,
  type Feedback,
  type Phrase,
  type Rules,
} from '@codebreaker/engine';
import { css, html, type TemplateResult } from 'lit';

// These are templates rather than elements, so that the guide can render them without JavaScript.

export function peg({ letter }: Color): TemplateResult {
  return html`<span class="peg" data-peg=${letter}>${letter}</span>`;
}

export function nameCode(rules: Rules, code: Code): string {
  return code.map((place) => colorOf(rules, place).name).join(', ');
}

export function codePegs(rules: Rules, code: Code): TemplateResult {
  const pegs = code.map((place) => peg(colorOf(rules, place)));
  return html`<span class="code" role="img" aria-label=${nameCode(rules, code)}>${pegs}</span>`;
}

/** A cluster, because key pegs in a line look as if each belonged to a slot. */
export function keyPegs(rules: Rules, feedback: Feedback): TemplateResult {
  const keys = pinsOf(rules.pegs, feedback).map((pin) => html`<span data-pin=${pin}></span>`);
  return html`<span class="keys" data-count=${rules.pegs} role="img" aria-label=${describeFeedback(feedback)}
    >${keys}</span
  >`;
}

export function phrase(rules: Rules, parts: Phrase): (string | TemplateResult)[] {
  return parts.map((part) => (typeof part === 'string' ? part : codePegs(rules, part)));
}

export const pegStyles = css`
  .peg {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--peg, 22px);
    height: var(--peg, 22px);
    border-radius: 50%;
    background: radial-gradient(circle at 32% 24%, #ffffff40, transparent 48%) var(--fill, #4f5a78);
    box-shadow:
      0 1px 2px #0004,
      inset 0 0 0 1px var(--rim, transparent);
    color: #fff;
    font-size: max(11px, calc(var(--peg, 22px) * 0.42));
    font-weight: 700;
    line-height: 1;
    forced-color-adjust: none;
  }
  [data-peg='G'] {
    --fill: #1a8547;
  }
  [data-peg='B'] {
    --fill: #2360d8;
  }
  [data-peg='R'] {
    --fill: #d22c36;
  }
  [data-peg='Y'] {
    --fill: #f7cd32;
  }
  [data-peg='N'] {
    --fill: #6e4426;
  }
  [data-peg='O'] {
    --fill: #f5891d;
  }
  [data-peg='P'] {
    --fill: #8643c9;
  }
  [data-peg='W'] {
    --fill: #f8f8f6;
    --rim: #9a9484;
  }
  [data-peg='C'] {
    --fill: #3ccfe0;
  }
  [data-peg='K'] {
    --fill: #17171a;
    --rim: #80848e;
  }
  .peg:is([data-peg='Y'], [data-peg='O'], [data-peg='W'], [data-peg='C']) {
    color: #1c1a17;
  }

  .code {
    display: inline-flex;
    gap: 2px;
    margin-block: 1px;
    vertical-align: middle;
  }

  .keys {
    --key: 15px;
    display: inline-flex;
    flex: none;
    flex-wrap: wrap;
    place-content: center;
    gap: 3px;
    width: 44px;
    height: 44px;
    border-radius: 9px;
    background: var(--tile);
    vertical-align: middle;
    forced-color-adjust: none;
  }
  .keys:is([data-count='5'], [data-count='6'], [data-count='7']) {
    --key: 11px;
    gap: 2px;
  }
  [data-pin] {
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
  [data-pin='O'] {
    background: radial-gradient(circle, #6b665a 2px, transparent 2.8px);
  }
`;
