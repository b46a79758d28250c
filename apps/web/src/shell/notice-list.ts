import { say } from '@codebreaker/messages';
import { css } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Notice } from '../services/notices.ts';
import { Component } from '../ui/component.ts';
import { html } from '../ui/html.ts';

@customElement('cb-notices')
export class Notices extends Component {
  static override styles = css`
    .notice {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      justify-content: end;
      gap: 0 10px;
      margin-bottom: 12px;
      border: 1px solid var(--slip);
      border-radius: 12px;
      padding: 6px;
      padding-inline-start: 14px;
      background: var(--card);
      font-size: 0.9375rem;
    }
    p {
      flex: 1 1 12rem;
      overflow-wrap: anywhere;
    }
  `;

  @state() private shown: readonly Notice[] = [];

  constructor() {
    super();
    this.addEventListener('notice', (event) => this.#add((event as CustomEvent<Notice>).detail));
    this.addEventListener('withdraw', (event) => {
      this.shown = this.shown.filter(({ topic }) => topic !== (event as CustomEvent<string>).detail);
    });
  }

  #add(notice: Notice): void {
    const topicOf = ({ topic, text }: Notice) => topic ?? JSON.stringify(text);
    this.shown = [...this.shown.filter((other) => topicOf(other) !== topicOf(notice)), notice];
    void this.updateComplete.then(() => this.scrollIntoView({ block: 'nearest' }));
  }

  override render() {
    return html`<div role="status">
      ${this.shown.map(
        (notice) =>
          html`<div class="notice">
            <p>${notice.text}</p>
            ${notice.action && html`<button @click=${notice.action.run}>${notice.action.label}</button>`}
            <button class="quiet" @click=${() => (this.shown = this.shown.filter((other) => other !== notice))}>
              ${say('game.dismiss')}
            </button>
          </div>`,
      )}
    </div>`;
  }
}
