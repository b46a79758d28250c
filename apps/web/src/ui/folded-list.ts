import { say, type Sentence } from '@codebreaker/messages';
import { nothing } from 'lit';
import { html } from './html.ts';

const MAX_SHOWN = 5;

interface Listed {
  readonly name: Sentence;
  readonly detail: Sentence;
  readonly open: () => void;
}

/** A card of buttons, with all but the first few folded away. Without items there is no card. */
export function foldedList(title: Sentence, items: readonly Listed[]) {
  if (items.length === 0) return nothing;
  const buttons = items.map(
    ({ name, detail, open }) =>
      html`<button class="listed" @click=${open}>${name} <span class="muted">(${detail})</span></button>`,
  );
  const more = buttons.slice(MAX_SHOWN);
  const folded = html`<details>
    <summary>${say('common.more', { count: more.length })}</summary>
    <div class="stack">${more}</div>
  </details>`;
  return html`<section class="card" aria-label=${title}>
    <h2>${title}</h2>
    ${buttons.slice(0, MAX_SHOWN)} ${more.length > 0 ? folded : nothing}
  </section>`;
}
