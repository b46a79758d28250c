import { describeRules, type Rules } from '@codebreaker/engine';
import { css, html, LitElement, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { emit } from '../ui/forms.ts';
import { chevronIcon } from '../ui/icons.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { dialogStyles } from '../ui/dialog.styles.ts';
import { showModal } from '../ui/dialog.ts';
import { boardTitle } from './board-title.ts';

/** Shows the board in play, and fires `pick` with the rules of the one chosen. */
@customElement('cb-board-picker')
export class BoardPicker extends LitElement {
  static override styles = [
    controlStyles,
    dialogStyles,
    css`
      button.current {
        display: flex;
        align-items: center;
        gap: 4px;
        border: 0;
        padding-left: 0;
        text-align: left;
      }
      svg {
        flex: none;
      }
    `,
  ];

  @property({ attribute: false }) rules!: Rules;
  /** Stands in for the board's name, as on a daily code. */
  @property() label = '';

  @state() private isOpen = false;
  @query('dialog') private dialog!: HTMLDialogElement;

  async #open(): Promise<void> {
    await import('./board-choices.ts');
    this.isOpen = true;
    await this.updateComplete;
    showModal(this.dialog);
  }

  #pick({ detail }: CustomEvent<Rules>): void {
    this.dialog.close();
    emit(this, 'pick', detail);
  }

  override render() {
    const { rules } = this;
    return html`<button class="quiet current" aria-haspopup="dialog" title="Change the board" @click=${this.#open}>
        <span><span class="unseen">Board: </span>${this.label || `${boardTitle(rules)} · ${describeRules(rules)}`}</span
        >${chevronIcon}
      </button>
      <dialog aria-labelledby="title" @close=${() => (this.isOpen = this.dialog.open)}>
        <div class="spread">
          <h2 id="title">Choose a board</h2>
          <button class="quiet" @click=${() => this.dialog.close()}>Close</button>
        </div>
        ${this.isOpen ? html`<cb-board-choices .rules=${rules} @pick=${this.#pick}></cb-board-choices>` : nothing}
      </dialog>`;
  }
}
