import type { Rules } from '@codebreaker/engine';
import { colorOf } from '@codebreaker/engine/code';
import { placedBy, type Statement } from '@codebreaker/referee/drawing/claims';
import { css, html, type TemplateResult } from 'lit';
import { peg } from '../board/peg.ts';

/** The code as far as it is known, as one more row under the tray. `proved` is the part that rests on no supposition. */
export function knownCode(rules: Rules, known: readonly Statement[], proved: readonly Statement[]): TemplateResult {
  const sure = placedBy(rules, proved);
  const slots = placedBy(rules, known).map((color, slot) =>
    color === null
      ? html`<span class="hole"></span>`
      : html`<span class="spot ${sure[slot] === null ? 'supposed' : ''}">${peg(colorOf(rules, color))}</span>`,
  );
  // The grid tells a screen reader the same.
  return html`<div class="guesses" data-pegs=${rules.pegs} aria-hidden="true"><div class="known">${slots}</div></div>`;
}

export const knownCodeStyles = css`
  .known {
    position: relative;
    display: flex;
    justify-content: space-around;
    padding: var(--margins);
  }
  .known::before {
    content: '?';
    position: absolute;
    left: 0;
    width: 44px;
    color: var(--muted);
    line-height: var(--peg);
    text-align: center;
  }
  .known .hole {
    width: var(--peg);
    height: var(--peg);
    border-radius: 50%;
    background: color-mix(in srgb, var(--edge) 20%, transparent);
    box-shadow: inset 0 1px 3px #0004;
  }
`;
