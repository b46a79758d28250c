import { say, type Sentence } from '@codebreaker/messages';
import { css, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { Component } from './component.ts';
import { html } from './html.ts';

/** Shows text to pass on, and copies it. Where there is no clipboard, as on plain http, it selects the text instead. */
@customElement('cb-share')
export class Share extends Component {
  static override styles = css`
    b {
      overflow-wrap: anywhere;
    }
    textarea {
      padding: 10px 12px;
      background: var(--inset);
      /* Some text fonts have colorless emoji of their own. */
      font-family: system-ui, 'Apple Color Emoji', 'Noto Color Emoji';
      resize: none;
      field-sizing: content;
      max-height: 20rem;
    }
  `;

  @property() text = '';
  /** The game's ID, for a friend who plays in a terminal. */
  @property() gameId = '';
  @state() private outcome?: Sentence;
  @query('textarea') private area!: HTMLTextAreaElement;

  override updated(changed: PropertyValues): void {
    // Later changes come from typing in some other field, which must keep the focus.
    if (changed.has('text')) void this.copy({ mayFocus: !changed.get('text') });
  }

  async copy({ mayFocus = true } = {}): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.text);
      this.outcome = say('results.share.copied');
    } catch {
      this.outcome = say('results.share.copy');
      if (!mayFocus) return;
      this.area.focus();
      this.area.select();
    }
  }

  override render() {
    return html`<div class="stack">
      <textarea
        readonly
        aria-label=${say('results.share.text')}
        rows=${this.text.split('\n').length + 1}
        .value=${this.text}
      ></textarea>
      <p class="muted">
        <span role="status">${this.outcome}</span> ${this.gameId && say('results.share.id', { id: this.gameId })}
      </p>
    </div>`;
  }
}
