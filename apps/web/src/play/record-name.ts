import { parseName } from '@codebreaker/engine/results/high-score';
import { namePlayer } from '@codebreaker/engine/words/game';
import { say } from '@codebreaker/messages';
import type { OwnRecord } from '@codebreaker/referee';
import { customElement, property, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { choices, referee } from '../services/store.ts';
import { Component } from '../ui/component.ts';
import { onSubmit } from '../ui/forms.ts';
import { html } from '../ui/html.ts';
import { complaintOf, errorLine } from '../ui/messages.ts';

/**
 * Puts a name on the player's own record, or corrects it. What the field shows is meant: a name is saved as it is typed,
 * and one on offer when the field goes. Fires `named` on the window at each change, and `done` when the field is closed.
 */
@customElement('cb-record-name')
export class RecordName extends Component {
  @property({ attribute: false }) record!: OwnRecord;
  @property({ attribute: false }) heading = say('game.newRecord');
  /** Whether to offer the last name given. Another tab must not, since its field goes unread at its first move. */
  @property({ type: Boolean }) offers = false;

  /** What has been typed, until the field is closed. */
  @state() private text?: string;
  @state() private complaint = '';
  @query('input') private field?: HTMLInputElement;
  @query('button') private button!: HTMLElement;

  get #offered(): string {
    return (this.offers && choices.read().name) || '';
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (this.#offered && this.text === undefined && !this.record.isNamed) void this.#write(this.#offered);
  }

  /** Returns whether the text would do as a name. */
  async #write(text: string): Promise<boolean> {
    this.text = text;
    this.complaint = complaintOf(() => parseName(text));
    if (this.complaint) return false;
    choices.remember({ name: text.trim() });
    await referee.records.name(this.record, text);
    dispatchEvent(new Event('named'));
    return true;
  }

  async #close(): Promise<void> {
    if (!(await this.#write(this.field!.value))) return;
    this.text = undefined;
    this.emit('done');
  }

  override focus(): void {
    void this.updateComplete.then(() => (this.field ?? this.button).focus());
  }

  override render() {
    const { name, isNamed } = this.record;
    if (isNamed && this.text === undefined) {
      return html`<div class="spread">
        <p class="muted">${say('game.recordSaved', { name: namePlayer(name) })}</p>
        <button class="quiet" @click=${() => ((this.text = name), this.focus())}>${say('game.changeName')}</button>
      </div>`;
    }
    // The name on offer is selected, so that typing replaces it.
    return html`<form class="inset stack" @submit=${onSubmit(() => void this.#close())}>
      <div class="line">
        <label
          ><span><b>${this.heading}</b> ${say('game.yourName')}</span
          ><input
            autocomplete="nickname"
            placeholder=${say('common.anonymous')}
            .value=${live(this.text ?? this.#offered)}
            @focus=${() => this.field!.select()}
            @input=${() => this.#write(this.field!.value)}
        /></label>
        <button>${say('game.save')}</button>
      </div>
      ${errorLine(this.complaint)}
    </form>`;
  }
}
