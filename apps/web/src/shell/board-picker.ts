import type { Rules } from '@codebreaker/engine';
import { boardTitle, describeRules } from '@codebreaker/engine/words/board';
import { list, say, type Sentence } from '@codebreaker/messages';
import { customElement, property, query } from 'lit/decorators.js';
import { Component } from '../ui/component.ts';
import { html } from '../ui/html.ts';
import { chevronIcon } from '../ui/icons.ts';
import { loadWords } from '../ui/words.ts';
import type { BoardChoices } from './board-choices.ts';

/** Shows the board in play, and fires `pick` with the rules of the one chosen. */
@customElement('cb-board-picker')
export class BoardPicker extends Component {
  @property({ attribute: false }) rules!: Rules;
  /** Stands in for the board's name, as on a daily code. */
  @property({ attribute: false }) label?: Sentence;

  @query('cb-board-choices') private choices!: BoardChoices;

  async #open(): Promise<void> {
    await loadWords('board');
    await import('./board-choices.ts');
    await this.choices.open();
  }

  override render() {
    const { rules } = this;
    return html`<button
        class="quiet chooser"
        aria-haspopup="dialog"
        title=${say('game.changeBoard')}
        @click=${this.#open}
      >
        <span
          ><span class="unseen">${say('common.label', { label: say('common.board') })} </span
          >${this.label ?? list('dots', [boardTitle(rules), describeRules(rules)])}</span
        >${chevronIcon}
      </button>
      <cb-board-choices
        .rules=${rules}
        @pick=${({ detail }: CustomEvent<Rules>) => this.emit('pick', detail)}
      ></cb-board-choices>`;
  }
}
