import { say, type Sentence } from '@codebreaker/messages';
import { nothing, type TemplateResult } from 'lit';
import { html } from './html.ts';

const MAX_SHOWN = 5;

/** A card of items, with all but the first few folded away. Without items there is no card. */
export function foldedList(title: Sentence, items: readonly TemplateResult[]): TemplateResult | typeof nothing {
  if (items.length === 0) return nothing;
  const more = items.slice(MAX_SHOWN);
  const folded = html`<details>
    <summary>${say('common.more', { count: more.length })}</summary>
    <div class="stack">${more}</div>
  </details>`;
  return html`<section class="card" aria-label=${title}>
    <h2>${title}</h2>
    ${items.slice(0, MAX_SHOWN)} ${more.length > 0 ? folded : nothing}
  </section>`;
}
