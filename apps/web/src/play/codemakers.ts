import type { Rules } from '@codebreaker/engine';
import { html, type TemplateResult } from 'lit';
import { linkTo } from '../shell/links.ts';

const CODEMAKERS = { plain: 'the plain game', match: 'a match for two', dodger: 'the dodger' };

/** Offers the two other ways to play on a board. */
export function otherCodemakers(current: keyof typeof CODEMAKERS, { key: board }: Rules): TemplateResult {
  const [first, second] = Object.entries(CODEMAKERS)
    .filter(([view]) => view !== current)
    .map(([view, label]) => html`<a href=${linkTo(view === 'plain' ? { board } : { view, board })}>${label}</a>`);
  return html`<p class="muted centered">Or play ${first}, or ${second}.</p>`;
}
