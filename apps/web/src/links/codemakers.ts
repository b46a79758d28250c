import type { Rules } from '@codebreaker/engine';
import { html, type TemplateResult } from 'lit';
import { linkTo } from './links.ts';

const CODEMAKERS = {
  plain: ['The plain game', 'Break a random code.'],
  match: ['A match', 'Take turns with a friend, or with the computer.'],
  dodger: ['The dodger', 'It changes its code for as long as it can.'],
};

/** The other ways to play on a board, folded away. `more` goes below their links, which need `linkStyles`. */
export function waysToPlay(current: keyof typeof CODEMAKERS, { key: board }: Rules, more?: unknown): TemplateResult {
  const ways = Object.entries(CODEMAKERS)
    .filter(([view]) => view !== current)
    .map(
      ([view, [name, gist]]) =>
        html`<li>
          <a class="entry" href=${linkTo(view === 'plain' ? { board } : { view, board })}
            ><span>${name} <small>${gist}</small></span></a
          >
        </li>`,
    );
  return html`<details class="fold">
    <summary>Other ways to play</summary>
    <div class="stack">
      <ul class="entries">
        ${ways}
      </ul>
      ${more}
    </div>
  </details>`;
}
