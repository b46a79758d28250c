import type { Rules } from '@codebreaker/engine';
import { boardTitle, describeRules } from '@codebreaker/engine/words/board';
import { list, say, type Sentence, type Value } from '@codebreaker/messages';
import { popUp } from '../ui/dialog.ts';
import { html } from '../ui/html.ts';
import { chevronIcon } from '../ui/icons.ts';
import { loadWords } from '../ui/words.ts';

/** Names what is in play, and opens the choice of another. */
export function chooser(title: Sentence, name: unknown, open: () => unknown) {
  return html`<button type="button" class="quiet chooser" aria-haspopup="dialog" title=${title} @click=${open}>
    <span>${name}</span>${chevronIcon}
  </button>`;
}

/** `label` stands in for the board's name, as on a daily code. */
export function boardPicker(rules: Rules, pick: (rules: Rules) => void, label?: Value) {
  async function open(): Promise<void> {
    await loadWords('board');
    const { BoardChoices } = await import('./board-choices.ts');
    await popUp(Object.assign(new BoardChoices(), { rules, pick }));
  }
  const name = label ?? list('dots', [boardTitle(rules), describeRules(rules)]);
  const prefix = html`<span class="unseen">${say('common.label', { label: say('common.board') })} </span>`;
  return html`<div class="picker">${chooser(say('game.changeBoard'), [prefix, html`${name}`], open)}</div>`;
}
