import type { Value } from '@codebreaker/messages';
import { nothing, type TemplateResult } from 'lit';
import { html } from './html.ts';

/** A link that fills a line. */
export function entry(link: string, title: unknown, aside?: Value, isCurrent?: boolean): TemplateResult {
  return html`<a class="entry" href=${link} aria-current=${isCurrent ?? nothing}>
    <span>${title}</span> ${aside && html`<span class="muted">${aside}</span>`}
  </a>`;
}

export function listOf(items: readonly unknown[], look = ''): TemplateResult {
  return html`<ul class=${look}>
    ${items.map((item) => html`<li>${item}</li>`)}
  </ul>`;
}
