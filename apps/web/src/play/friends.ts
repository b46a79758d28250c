import { formatGameId, parseInvitation, type Code, type Rules } from '@codebreaker/engine';
import type { Notes } from '@codebreaker/storage';
import { html, LitElement, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { blankNotes } from '../board/draft.ts';
import { absoluteLinkTo } from '../shell/links.ts';
import { emit, onSubmit } from '../ui/forms.ts';
import { complaintOf, errorLine } from '../ui/messages.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { dialogStyles } from '../ui/dialog.styles.ts';
import { showModal } from '../ui/dialog.ts';
import '../board/guess-form.ts';

/** Makes a challenge from a code of the player's own, and fires `request` for one that is pasted in. */
@customElement('cb-friends')
export class Friends extends LitElement {
  static override styles = [controlStyles, dialogStyles];

  @property({ attribute: false }) rules!: Rules;

  @state() private complaint = '';
  /** Set while a code is being picked. */
  @state() private notes: Notes | undefined;
  @state() private gameId = '';
  @query('dialog') private dialog!: HTMLDialogElement;
  @query('form') private form!: HTMLFormElement;

  #accept(text: string): void {
    this.complaint = complaintOf(() => {
      emit(this, 'request', parseInvitation(text, new Date()));
      this.form.reset();
    });
  }

  async #open(): Promise<void> {
    this.notes = blankNotes(this.rules);
    this.gameId = '';
    await Promise.all([this.updateComplete, import('../ui/share.ts')]);
    showModal(this.dialog);
  }

  #change(notes: Notes): void {
    this.notes = notes;
    this.gameId = '';
  }

  override render() {
    return html`<section class="card" aria-labelledby="title">
      <h2 id="title">Play a friend</h2>
      <form class="line" @submit=${onSubmit((field) => this.#accept(field('id')))}>
        <label
          >Game ID or link<input name="id" autocomplete="off" autocapitalize="characters" spellcheck="false"
        /></label>
        <button>Open</button>
      </form>
      ${errorLine(this.complaint)}
      <button aria-haspopup="dialog" @click=${this.#open}>Pick a code for a friend</button>
      <dialog aria-labelledby="pick" @close=${() => (this.notes = undefined)}>
        ${this.notes ? this.#renderPicker(this.notes) : nothing}
      </dialog>
    </section>`;
  }

  #renderPicker(notes: Notes) {
    const { rules, gameId } = this;
    return html`<div class="stack">
      <div class="spread">
        <h2 id="pick">Pick a code</h2>
        <button class="quiet" @click=${() => this.dialog.close()}>Close</button>
      </div>
      <cb-guess-form
        name="Your code"
        label="Make a link"
        .rules=${rules}
        .notes=${notes}
        @notes=${({ detail }: CustomEvent<Notes>) => this.#change(detail)}
        @guess=${({ detail }: CustomEvent<Code>) => (this.gameId = formatGameId(rules, detail))}
      ></cb-guess-form>
      ${gameId ? html`<cb-share .text=${`Can you break my code?\n${absoluteLinkTo('game', gameId)}`} .gameId=${gameId}></cb-share>` : nothing}
    </div>`;
  }
}
