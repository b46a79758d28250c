import type { Feedback } from '@codebreaker/engine';
import { say } from '@codebreaker/messages';
import { css, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Component } from '../ui/component.ts';
import { html } from '../ui/html.ts';
import { keyPeg } from '../ui/peg.ts';

/** Says what a row's key pegs mean when they are tapped, on any screen, until the next tap or key. */
@customElement('cb-key-meaning')
export class KeyMeaning extends Component {
  static override styles = css`
    :host {
      position: absolute;
      z-index: 3;
      margin-inline-start: 16px;
      pointer-events: none;
    }
    .bubble {
      border: 1px solid var(--edge);
      border-radius: 12px;
      padding: 10px 12px;
      background: var(--card);
      box-shadow: 0 4px 12px #0004;
      font-size: 0.9375rem;
    }
  `;

  @state() private feedback: Feedback | undefined;

  constructor() {
    super();
    addEventListener('click', (event) => void this.#show(event.composedPath()[0] as Element));
    for (const type of ['keydown', 'resize']) addEventListener(type, () => (this.feedback = undefined));
  }

  async #show(tapped: Element): Promise<void> {
    const keys = tapped.closest?.('td > .keys');
    const count = (pin: string) => keys!.querySelectorAll(`[data-pin=${pin}]`).length;
    this.feedback = keys ? { correct: count('R'), misplaced: count('W') } : undefined;
    if (!keys) return;
    const { right, bottom } = keys.getBoundingClientRect();
    this.style.inset = `${bottom + scrollY + 6}px ${document.documentElement.clientWidth - right}px auto auto`;
    await this.updateComplete;
    this.scrollIntoView({ block: 'nearest' });
  }

  override render() {
    return html`<div role="status">
      ${this.feedback && html`<div class="stack tight bubble">${meaningOf(this.feedback)}</div>`}
    </div>`;
  }
}

function meaningOf({ correct, misplaced }: Feedback) {
  if (correct + misplaced === 0) return html`<p class="beside">${keyPeg('O')}${say('game.meaning.none')}</p>`;
  return html`${correct > 0 ? html`<p class="beside">${keyPeg('R')}${say('game.meaning.correct', { correct })}</p>` : nothing}
    ${misplaced > 0 ? html`<p class="beside">${keyPeg('W')}${say('game.meaning.misplaced', { misplaced })}</p>` : nothing}
    <p>${say('game.meaning.which')}</p>`;
}
