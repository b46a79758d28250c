import { parseName } from '@codebreaker/engine/results/high-score';
import type { OwnRecord } from '@codebreaker/referee';
import { html, LitElement } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { choices, referee } from '../services/store.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { onSubmit } from '../ui/forms.ts';
import { complaintOf, errorLine } from '../ui/messages.ts';

/** Puts a name on the player's own record, or corrects it. Fires `named`, which bubbles out of any card. */
@customElement('cb-record-name')
export class RecordName extends LitElement {
  static override styles = controlStyles;

  @property({ attribute: false }) record!: OwnRecord;
  @property() heading = 'A new record!';

  @state() private isCorrecting = false;
  @state() private complaint = '';
  @query('input') field?: HTMLInputElement;
  @query('button') private button!: HTMLElement;

  /** Saves the name in the field, if that is on show. Returns whether it would do as one. */
  async save(): Promise<boolean> {
    const text = this.field?.value;
    if (text === undefined) return true;
    this.complaint = complaintOf(() => parseName(text));
    if (this.complaint) return false;
    choices.remember({ name: text.trim() });
    await referee.records.name(this.record, text);
    this.isCorrecting = false;
    this.dispatchEvent(new Event('named', { bubbles: true, composed: true }));
    return true;
  }

  override focus(): void {
    void this.updateComplete.then(() => (this.field ?? this.button).focus());
  }

  override render() {
    const { name, isNamed } = this.record;
    if (isNamed && !this.isCorrecting) {
      return html`<div class="spread">
        <p class="muted">
          Your record is saved in this browser, as <b><bdi>${name}</bdi></b
          >.
        </p>
        <button class="quiet" @click=${() => ((this.isCorrecting = true), this.focus())}>Change the name</button>
      </div>`;
    }
    // The name on offer is selected, so that typing replaces it.
    return html`<form class="inset stack" @submit=${onSubmit(() => void this.save())}>
      <div class="line">
        <label
          ><span><b>${this.heading}</b> Your name</span
          ><input
            name="name"
            autocomplete="nickname"
            placeholder="Anonymous"
            .value=${isNamed ? name : (choices.read().name ?? '')}
            @focus=${() => this.field!.select()}
        /></label>
        <button>Save</button>
      </div>
      ${errorLine(this.complaint)}
    </form>`;
  }
}
