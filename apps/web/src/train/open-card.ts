import { parsePuzzleId } from '@codebreaker/engine';
import { dateInInvitation } from '@codebreaker/referee';
import { css, html, LitElement } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { playRows } from '../shell/play-rows.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { onSubmit } from '../ui/forms.ts';
import { errorLine } from '../ui/messages.ts';

/** Opens a puzzle from its ID, its link or shared text. */
@customElement('cb-open-card')
export class OpenCard extends LitElement {
  static override styles = [
    controlStyles,
    css`
      form {
        margin-top: 12px;
      }
    `,
  ];

  @state() private complaint = '';

  override render() {
    return html`${errorLine(this.complaint)}
      <form class="line" @submit=${onSubmit((field) => void this.#open(field('id')))}>
        <label
          >A puzzle's ID or link<input name="id" autocomplete="off" autocapitalize="characters" spellcheck="false"
        /></label>
        <button>Open</button>
      </form>`;
  }

  async #open(text: string): Promise<void> {
    this.complaint = await playRows(() => ({ ...parsePuzzleId(text), date: dateInInvitation(text) }));
  }
}
