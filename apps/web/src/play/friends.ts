import { parseInvitation, type Rules } from '@codebreaker/engine';
import { sharedRowsIn } from '@codebreaker/engine/game-request';
import { html, LitElement } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { controlStyles } from '../ui/controls.styles.ts';
import { emit, onSubmit } from '../ui/forms.ts';
import { complaintOf, errorLine } from '../ui/messages.ts';
import './code-picker.ts';
import type { CodePicker } from './code-picker.ts';

/** Makes a challenge from a code of the player's own, and fires `invited` for one that is pasted in. */
@customElement('cb-friends')
export class Friends extends LitElement {
  static override styles = controlStyles;

  @property({ attribute: false }) rules!: Rules;

  @state() private complaint = '';
  @query('cb-code-picker') private picker!: CodePicker;
  @query('form') private form!: HTMLFormElement;

  #accept(text: string): void {
    this.complaint = complaintOf(() => {
      emit(this, 'invited', { choice: parseInvitation(text, new Date()), rows: sharedRowsIn(text) });
      this.form.reset();
    });
  }

  override render() {
    return html`<section class="stack" aria-label="Play a friend">
        <button aria-haspopup="dialog" @click=${() => this.picker.open()}>Pick a code for a friend</button>
        <form class="line" @submit=${onSubmit((field) => this.#accept(field('id')))}>
          <label
            >Game ID or link<input name="id" autocomplete="off" autocapitalize="characters" spellcheck="false"
          /></label>
          <button>Open</button>
        </form>
        ${errorLine(this.complaint)}
      </section>
      <cb-code-picker .rules=${this.rules}></cb-code-picker>`;
  }
}
