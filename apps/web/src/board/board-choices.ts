import { describeRules, NAMED_BOARDS, parseBoard, RULE_RANGES, type Color, type Rules } from '@codebreaker/engine';
import { html, LitElement, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { controlStyles } from '../ui/controls.styles.ts';
import { dialogStyles, showModal, titledDialog } from '../ui/dialog.ts';
import { emit, onSubmit, valueOf } from '../ui/forms.ts';
import { complaintOf, errorLine } from '../ui/messages.ts';
import { choicesStyles } from './board-choices.styles.ts';
import { boardTitle } from './board-title.ts';
import { CHOICES, extrasOf, firstLetters, rulesOf, setOf, type Kind, type OwnSet } from './own-set.ts';
import { peg, pegStyles } from './peg.ts';

const KINDS: Record<Kind, string> = { color: 'Colors', digit: 'Digits', letter: 'Letters' };
const USUAL_COUNT: Record<Kind, number> = { color: 6, digit: 10, letter: 6 };

/** A dialog of the named boards, and a form for any other that starts from the board in play. Fires `pick` with the rules. */
@customElement('cb-board-choices')
export class BoardChoices extends LitElement {
  static override styles = [controlStyles, dialogStyles, pegStyles, choicesStyles];

  @property({ attribute: false }) rules!: Rules;

  @state() private set!: OwnSet;
  @state() private complaint = '';
  @state() private isOpen = false;
  @query('dialog') private dialog!: HTMLDialogElement;

  async open(): Promise<void> {
    this.set = setOf(this.rules);
    this.complaint = '';
    this.isOpen = true;
    await this.updateComplete;
    showModal(this.dialog);
  }

  #pick(rules: Rules): void {
    this.dialog.close();
    emit(this, 'pick', rules);
  }

  #change(change: Partial<OwnSet>): void {
    this.set = { ...this.set, ...change };
    this.complaint = '';
  }

  #ask(change: OwnSet['asked']): void {
    this.#change({ asked: { ...this.set.asked, ...change } });
  }

  #submit(): void {
    this.complaint = complaintOf(() => this.#pick(rulesOf(this.set, this.rules)));
  }

  override render() {
    const choices = this.isOpen ? this.#renderChoices() : nothing;
    return titledDialog('Choose a board', choices, () => (this.isOpen = this.dialog.open));
  }

  #renderChoices() {
    return html`<div class="boards">${NAMED_BOARDS.map((name) => this.#renderNamed(parseBoard(name)))}</div>
      <form class="stack" aria-labelledby="own" @submit=${onSubmit(() => this.#submit())}>
        <h3 id="own">Match my set</h3>
        ${this.#renderSymbols()} ${this.#renderRules()} ${errorLine(this.complaint)}
        <button class="primary">Use this board</button>
      </form>`;
  }

  #renderNamed(board: Rules) {
    return html`<button aria-current=${board.key === this.rules.key} @click=${() => this.#pick(board)}>
      ${boardTitle(board)} <span class="muted">${describeRules(board)}</span>
      <span class="sample" aria-hidden="true">${board.colors.map((color) => peg(color))}</span>
    </button>`;
  }

  #renderSymbols() {
    const { kind, letters } = this.set;
    const kindButton = (other: Kind) =>
      html`<button
        type="button"
        class="quiet"
        aria-pressed=${other === kind}
        @click=${() => other !== kind && this.#change({ kind: other, letters: firstLetters(other, USUAL_COUNT[other]) })}
      >
        ${KINDS[other]}
      </button>`;
    const symbolButton = (color: Color) => {
      const isIn = letters.includes(color.letter);
      const toggled = isIn ? letters.replace(color.letter, '') : letters + color.letter;
      return html`<button
        type="button"
        aria-label=${color.name}
        aria-pressed=${isIn}
        @click=${() => this.#change({ letters: toggled })}
      >
        ${peg(color)}${kind === 'color' ? color.name : nothing}
      </button>`;
    };
    return html`<div class="kinds" role="group" aria-label="Kind of peg">
        ${(Object.keys(KINDS) as Kind[]).map(kindButton)}
      </div>
      <p class="muted" id="which">Tap ${kind}s to put them in or take them out.</p>
      <div class="symbols" role="group" aria-labelledby="which">${CHOICES[kind].map(symbolButton)}</div>`;
  }

  #renderRules() {
    const { pegs, kind, letters, blanks } = this.set;
    const { repeats, limit } = extrasOf(this.set, this.rules);
    return html`<div class="line">
        <label>Pegs ${countSelect('pegs', pegs, (count) => this.#change({ pegs: count }))}</label>
        <label
          >${KINDS[kind]}
          ${countSelect('colors', letters.length, (count) => this.#change({ letters: firstLetters(kind, count) }))}</label
        >
        <label
          >Guess limit
          <input
            type="number"
            min=${RULE_RANGES.guesses.min}
            max=${RULE_RANGES.guesses.max}
            placeholder="None"
            .value=${live(limit)}
            @input=${(event: Event) => this.#ask({ limit: valueOf(event) })}
          />
        </label>
      </div>
      <div>
        ${checkbox(`${KINDS[kind]} may repeat`, repeats, () => this.#ask({ repeats: !repeats }))}
        ${checkbox('Blanks: a hole may be left empty', blanks, () => this.#change({ blanks: !blanks }))}
      </div>`;
  }
}

function checkbox(label: string, isChecked: boolean, toggle: () => void) {
  return html`<label class="check"
    ><input type="checkbox" .checked=${live(isChecked)} @change=${toggle} />${label}</label
  >`;
}

/** Also shows a count that is out of range, which tapping the pegs can lead to. */
function countSelect(name: 'pegs' | 'colors', chosen: number, choose: (count: number) => void) {
  const { min, max } = RULE_RANGES[name];
  const counts = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  return html`<select @change=${(event: Event) => choose(Number(valueOf(event)))}>
    ${counts.map((count) => html`<option .selected=${live(count === chosen)}>${count}</option>`)}
    ${counts.includes(chosen) ? nothing : html`<option disabled .selected=${live(true)}>${chosen}</option>`}
  </select>`;
}
