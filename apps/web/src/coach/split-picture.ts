import type { Rules } from '@codebreaker/engine';
import { formatNumber } from '@codebreaker/messages';
import type { SplitLine, SplitPicture } from '@codebreaker/solver/words';
import { css, nothing, type TemplateResult } from 'lit';
import { html } from '../ui/html.ts';
import { codePegs, keyPegs } from '../ui/peg.ts';

/** How each guess splits the codes that fit: as bars or, if they are few, as the codes under their key pegs. */
export function splitPicture(rules: Rules, { caption, largest, charts }: SplitPicture): TemplateResult {
  // Room for "wins" or the largest figure, and for an arrow.
  const figureWidth = Math.max(4, formatNumber(largest).length) + 2;
  return html`<figure class="wrapping splits" style="--pegs:${rules.pegs};--figure:${figureWidth}ch">
    ${charts.map(
      ({ label, guess, lines, rest }) =>
        html`<div class="stack tight split">
          <p class="whose"><b>${label}</b> ${codePegs(rules, guess)}</p>
          <ul aria-label=${label}>
            ${lines.map((line) => splitLine(rules, line, largest))}
          </ul>
          ${rest ? html`<p class="muted">${rest}</p>` : nothing}
        </div>`,
    )}
    <figcaption class="muted">${caption}</figcaption>
  </figure>`;
}

function splitLine(rules: Rules, line: SplitLine, largest: number): TemplateResult {
  const { codes, size, figure, isMarked } = line;
  const arrow = isMarked ? html`<b>←</b>` : nothing;
  const members = codes && html`<span class="members">${codes.map((code) => codePegs(rules, code))}</span>${arrow}`;
  return html`<li class=${codes ? 'group' : ''}>
    ${keyPegs(rules, line)}
    ${members ?? html`<span class="bar"><i style="--share:${size / largest}"></i>${figure} ${arrow}</span>`}
  </li>`;
}

export const splitStyles = css`
  .splits {
    gap: 12px 8px;
    font-size: 0.8125rem;
    line-height: 1.4;
  }
  .splits figcaption {
    flex-basis: 100%;
  }
  .splits .muted {
    font-size: inherit;
  }
  /* The charts are equally wide, so that their bars can be compared. */
  .split {
    flex: 1 1 max(6.5rem, var(--pegs) * 18px + 41px);
    align-content: start;
    min-width: 0;
  }
  .split .whose {
    display: grid;
    font-size: 0.875rem;
  }
  .splits .split .code {
    gap: 1px;
    margin-inline: 0;
    --peg: 17px;
  }
  .splits .whose .code {
    --peg: 20px;
  }
  .split ul {
    display: grid;
    gap: 3px;
  }
  .split li,
  .split .bar {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .split .group + .group {
    padding-top: 3px;
    border-top: 1px solid var(--line);
  }
  .split .members {
    display: grid;
  }
  .split .keys {
    --shrink: 0.55;
  }
  .split .bar {
    flex: 1;
    white-space: nowrap;
  }
  .split .bar i {
    flex: none;
    width: max(2px, var(--share) * (100% - var(--figure) - 4px));
    height: 14px;
    border-radius: 3px;
    background: var(--bar);
    forced-color-adjust: none;
  }
`;
