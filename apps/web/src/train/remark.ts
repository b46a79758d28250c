import type { Rules } from '@codebreaker/engine';
import { colorOf } from '@codebreaker/engine/code';
import type { Remark } from '@codebreaker/solver/coach/course/lesson';
import { css, html, nothing, type TemplateResult } from 'lit';
import { guessTableStyles } from '../board/guess-table.ts';
import { peg, pegStyles, phrase } from '../board/peg.ts';
import { splitPicture, splitStyles } from '../coach/split-picture.ts';

// What the coach says in the course on choosing, drawn on the rows and told below them.

/** A guess, whole or half built, in line with the rows above it. */
export function draftRow(rules: Rules, draft: readonly (number | null)[]): TemplateResult {
  const names = draft.map((color) => (color === null ? 'open' : colorOf(rules, color).name));
  return html`<div class="guesses draft" role="img" aria-label="The guess: ${names.join(', ')}">
    <b>?</b>
    <span
      >${draft.map((color) => (color === null ? html`<span class="open"></span>` : peg(colorOf(rules, color))))}</span
    >
  </div>`;
}

export function remarkText(rules: Rules, { title, text }: Remark): TemplateResult {
  return html`<div class="inset remark">
    <p class="title">${title}</p>
    <p>${phrase(rules, text)}</p>
  </div>`;
}

export const remarkPicture = (rules: Rules, remark?: Remark) =>
  remark?.picture ? splitPicture(rules, remark.picture) : nothing;

export const remarkStyles = [
  pegStyles,
  guessTableStyles,
  splitStyles,
  css`
    .draft {
      position: relative;
    }
    .draft b {
      position: absolute;
      width: 44px;
      line-height: var(--peg);
      text-align: center;
    }
    .draft > span {
      display: flex;
      justify-content: space-around;
      padding: var(--margins);
    }
    .draft .open {
      width: var(--peg);
      height: var(--peg);
      border: 1px solid var(--edge);
      border-radius: 50%;
      background: var(--inset);
    }
    .remark {
      background: color-mix(in srgb, var(--bar) 14%, transparent);
    }
    .remark .title {
      color: color-mix(in srgb, var(--bar) 60%, var(--ink));
      font-weight: 700;
    }
  `,
];
