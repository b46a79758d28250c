import { formatGameId, type Code, type Rules } from '@codebreaker/engine';
import { say } from '@codebreaker/messages';
import { blankNotes } from '@codebreaker/referee';
import type { Notes } from '@codebreaker/storage';
import { nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import '../board/guess-form.ts';
import { challengeText } from '../links/links.ts';
import { referee } from '../services/store.ts';
import '../shell/open-box.ts';
import { Component } from '../ui/component.ts';
import { showModal, titledDialog } from '../ui/dialog.ts';
import { html } from '../ui/html.ts';
import '../ui/share.ts';

/** Makes a challenge from a code of the player's own, and opens what a friend has sent. */
@customElement('cb-friends')
export class Friends extends Component {
  @property({ attribute: false }) rules!: Rules;

  /** Set while a code is being picked. */
  @state() private notes: Notes | undefined;
  @state() private gameId = '';
  @query('dialog') private dialog!: HTMLDialogElement;

  async #open(): Promise<void> {
    this.#change(blankNotes(this.rules));
    await this.updateComplete;
    showModal(this.dialog);
  }

  #change(notes: Notes): void {
    this.notes = notes;
    this.gameId = '';
  }

  #make(code: Code): void {
    this.gameId = formatGameId(this.rules, code);
    void referee.games.noteChallenge(this.rules, code);
  }

  override render() {
    return html`<section class="stack" aria-label=${say('results.friends')}>
        <button aria-haspopup="dialog" @click=${this.#open}>${say('results.pickForFriend')}</button>
        <cb-open-box></cb-open-box>
      </section>
      ${titledDialog(say('results.pickForFriend'), this.notes && this.#renderPicker(this.notes), () => (this.notes = undefined))}`;
  }

  #renderPicker(notes: Notes) {
    const { rules, gameId } = this;
    return html`<cb-guess-form
        .name=${say('results.yourCode')}
        .label=${say('results.makeLink')}
        .rules=${rules}
        .notes=${notes}
        @notes=${({ detail }: CustomEvent<Notes>) => this.#change(detail)}
        @guess=${({ detail }: CustomEvent<Code>) => this.#make(detail)}
      ></cb-guess-form>
      ${gameId ? html`<cb-share .text=${challengeText(gameId)} .gameId=${gameId}></cb-share>` : nothing}`;
  }
}
