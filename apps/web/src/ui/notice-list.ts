import { say, type Sentence, type Value } from '@codebreaker/messages';
import { css } from 'lit';
import { customElement, state } from 'lit/decorators.js';

import { Component } from './component.ts';
import { html } from './html.ts';

export interface Notice {
  readonly text: Value;
  /** A notice takes the place of one on show that has the same topic, or else the same text. */
  readonly topic?: string;
  readonly action?: { readonly label: Sentence; run(): void };
}

const topicOf = ({ topic, text }: Notice) => topic ?? JSON.stringify(text);

@customElement('cb-notices')
export class Notices extends Component {
  static override styles = css`
    .notice {
      justify-content: end;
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

  withdraw(topic: string): void {
    this.shown = this.shown.filter((notice) => topicOf(notice) !== topic);
  }

  add(notice: Notice): void {
    this.withdraw(topicOf(notice));
    this.shown = [...this.shown, notice];
    void this.updateComplete.then(() => this.scrollIntoView({ block: 'nearest' }));
  }

  override render() {
    return html`<div role="status">
      ${this.shown.map(
        (notice) =>
          html`<div class="spread notice">
            <p>${notice.text}</p>
            ${notice.action && html`<button @click=${notice.action.run}>${notice.action.label}</button>`}
            <button class="quiet" @click=${() => this.withdraw(topicOf(notice))}>${say('game.dismiss')}</button>
          </div>`,
      )}
    </div>`;
  }
}
