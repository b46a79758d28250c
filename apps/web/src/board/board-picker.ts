import { describeRules, hasLimit, NAMED_BOARDS, parseBoard, RULE_RANGES, type Rules } from '@codebreaker/engine';
import { css, html, LitElement, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { emit, onSubmit } from '../ui/forms.ts';
import { chevronIcon } from '../ui/icons.ts';
import { complaintOf, errorLine } from '../ui/messages.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { dialogStyles } from '../ui/dialog.styles.ts';

function boardTitle({ key }: Rules): string {
  return NAMED_BOARDS.includes(key) ? key.charAt(0).toUpperCase() + key.slice(1) : 'Custom';
}

/** Shows the board in play, and fires `pick` with the rules of another. */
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
      .boards {
        gap: 6px;
      }
      .boards button {
        padding-block: 6px;
        text-align: left;
      }
      .boards [aria-current='true'] {
        border: 2px solid var(--ink);
      }
      .boards .muted {
        display: block;
        font-weight: 400;
      }
    `,
  ];

  @property({ attribute: false }) rules!: Rules;
  /** Stands in for the board's name, as on a daily code. */
  @property() label = '';

  @state() private isOpen = false;
  @state() private complaint = '';
  @query('dialog') private dialog!: HTMLDialogElement;

  async #open(): Promise<void> {
    this.isOpen = true;
    this.complaint = '';
    await this.updateComplete;
    this.dialog.showModal();
  }

  #pick(read: () => Rules): void {
    this.complaint = complaintOf(() => {
      const rules = read();
      this.dialog.close();
      emit(this, 'pick', rules);
    });
  }

  override render() {
    return html`<button class="quiet current" aria-haspopup="dialog" title="Change the board" @click=${this.#open}>
        <span
          ><span class="unseen">Board: </span
          >${this.label || `${boardTitle(this.rules)} · ${describeRules(this.rules)}`}</span
        >${chevronIcon}
      </button>
      <dialog aria-labelledby="title" @close=${() => (this.isOpen = this.dialog.open)}>
        ${this.isOpen ? this.#renderChoices() : nothing}
      </dialog>`;
  }

  #renderChoices() {
    const { rules } = this;
    const named = NAMED_BOARDS.map((name) => parseBoard(name)).map(
      (board) =>
        html`<button aria-current=${board.key === rules.key} @click=${() => this.#pick(() => board)}>
          ${boardTitle(board)} <span class="muted">${describeRules(board)}</span>
        </button>`,
    );
    const pickCustom = onSubmit((field) =>
      this.#pick(() =>
        parseBoard(`${field('pegs')}x${field('colors')}`, {
          repeats: field('repeats') ? undefined : false,
          limit: field('limit') ? Number(field('limit')) : undefined,
        }),
      ),
    );
    return html`<div class="stack">
      <div class="spread">
        <h2 id="title">Choose a board</h2>
        <button class="quiet" @click=${() => this.dialog.close()}>Close</button>
      </div>
      <div class="stack boards">${named}</div>
      <form class="stack" @submit=${pickCustom}>
        <h3>Custom</h3>
        <div class="line">
          <label>Pegs ${rangeSelect('pegs', rules.pegs)}</label>
          <label>Colors ${rangeSelect('colors', rules.colors.length)}</label>
          <label
            >Guess limit
            <input
              name="limit"
              type="number"
              min=${RULE_RANGES.guesses.min}
              max=${RULE_RANGES.guesses.max}
              placeholder="None"
              .value=${hasLimit(rules) ? String(rules.limit) : ''}
            />
          </label>
        </div>
        <label class="check"><input name="repeats" type="checkbox" ?checked=${rules.repeats} />Colors may repeat</label>
        ${errorLine(this.complaint)}
        <button class="primary">Use this board</button>
      </form>
    </div>`;
  }
}

function rangeSelect(name: 'pegs' | 'colors', chosen: number) {
  const { min, max } = RULE_RANGES[name];
  const counts = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  return html`<select name=${name}>
    ${counts.map((count) => html`<option ?selected=${count === chosen}>${count}</option>`)}
  </select>`;
}
