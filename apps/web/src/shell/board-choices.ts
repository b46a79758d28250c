import { parseBoard, type Color, type Rules } from '@codebreaker/engine';
import { boardTitle, describeRules } from '@codebreaker/engine/words/board';
import { NAMED_BOARDS, RULE_RANGES, type SymbolKind } from '@codebreaker/engine/rules';
import { ignore, tolerate } from '@codebreaker/storage';
import { html, LitElement, nothing } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { controlStyles } from '../ui/controls.styles.ts';
import { dialogStyles, showModal, titledDialog } from '../ui/dialog.ts';
import { emit, onSubmit, valueOf } from '../ui/forms.ts';
import { complaintOf, errorLine } from '../ui/messages.ts';
import { choices, store } from '../services/store.ts';
import { choicesStyles } from './board-choices.styles.ts';
import { CHOICES, rulesOf, setOf, withCount, type OwnSet } from '../board/own-set.ts';
import { peg, pegStyles } from '../board/peg.ts';

const KINDS: Record<SymbolKind, string> = { color: 'Colors', digit: 'Digits', letter: 'Letters' };
/** The named boards, by how many guesses they take. */
const DIFFICULTY: Record<string, string> = {
  mini: 'Easy',
  classic: 'Medium',
  box: 'Medium',
  lock: 'Hard',
  bulls: 'Hard',
  super: 'Hardest',
};
/** Besides those that hold a record. */
const MAX_OWN_SETS = 4;
const USUAL_COUNT: Record<SymbolKind, number> = { color: 6, digit: 10, letter: 6 };

/** A dialog of the player's own sets and the named boards, and a form for any other that starts from the board in play. Fires `pick` with the rules. */
@customElement('cb-board-choices')
export class BoardChoices extends LitElement {
  static override styles = [controlStyles, dialogStyles, pegStyles, choicesStyles];

  @property({ attribute: false }) rules!: Rules;

  @state() private set!: OwnSet;
  @state() private complaint = '';
  @state() private isOpen = false;
  @query('dialog') private dialog!: HTMLDialogElement;
  readonly #setAside = new Map<SymbolKind, OwnSet>();

  async open(): Promise<void> {
    this.set = setOf(this.rules);
    this.#setAside.clear();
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

  /** Each kind of peg has a set of its own. A new one leaves the rules of the board in play behind, but not those set here. */
  #changeKind(kind: SymbolKind): void {
    const { repeats, limit } = this.set;
    const inPlay = setOf(this.rules);
    this.#setAside.set(this.set.kind, this.set);
    this.#change(
      this.#setAside.get(kind) ?? {
        kind,
        letters: withCount(kind, '', USUAL_COUNT[kind]),
        repeats: repeats || !inPlay.repeats,
        limit: limit === inPlay.limit ? '' : limit,
      },
    );
  }

  #submit(): void {
    this.complaint = complaintOf(() => {
      const rules = rulesOf(this.set);
      const sets = [...new Set([rules.key, ...(choices.read().sets ?? [])])].slice(0, MAX_OWN_SETS);
      if (!NAMED_BOARDS.includes(rules.key)) choices.remember({ sets });
      this.#pick(rules);
    });
  }

  override render() {
    const content = this.isOpen ? this.#renderChoices() : nothing;
    return titledDialog('Choose a board', content, () => (this.isOpen = this.dialog.open));
  }

  #renderChoices() {
    const withRecords = tolerate(ignore, store.records.boards)?.map(({ key }) => key) ?? [];
    const boards = [
      ...new Set([...Object.keys(DIFFICULTY), ...NAMED_BOARDS, ...(choices.read().sets ?? []), ...withRecords]),
    ];
    return html`<div class="boards">${boards.map((key) => this.#renderBoard(parseBoard(key)))}</div>
      <form class="stack" aria-labelledby="own" @submit=${onSubmit(() => this.#submit())}>
        <h3 id="own">Match my set</h3>
        ${this.#renderSymbols()} ${this.#renderRules()} ${errorLine(this.complaint)}
        <button class="primary">Use this board</button>
      </form>`;
  }

  #renderBoard(board: Rules) {
    return html`<button aria-current=${board.key === this.rules.key} @click=${() => this.#pick(board)}>
      <span class="spread">${boardTitle(board)} <span class="muted">${DIFFICULTY[board.key]}</span></span>
      <span class="muted">${describeRules(board)}</span>
      <span class="sample" aria-hidden="true">${board.colors.map((color) => peg(color))}</span>
    </button>`;
  }

  #renderSymbols() {
    const { kind, letters } = this.set;
    const kindButton = (other: SymbolKind) =>
      html`<button
        type="button"
        class="quiet"
        aria-pressed=${other === kind}
        @click=${() => other !== kind && this.#changeKind(other)}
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
        ${(Object.keys(KINDS) as SymbolKind[]).map(kindButton)}
      </div>
      <p class="muted" id="which">Tap ${kind}s to put them in or take them out.</p>
      <div class="symbols" role="group" aria-labelledby="which">${CHOICES[kind].map(symbolButton)}</div>`;
  }

  #renderRules() {
    const { pegs, kind, letters, blanks, repeats, limit } = this.set;
    return html`<div class="line">
        <label>Pegs ${countSelect('pegs', pegs, (count) => this.#change({ pegs: count }))}</label>
        <label
          >${KINDS[kind]}
          ${countSelect('colors', letters.length, (count) => this.#change({ letters: withCount(kind, letters, count) }))}</label
        >
        <label
          >Guess limit
          <input
            type="number"
            min=${RULE_RANGES.guesses.min}
            max=${RULE_RANGES.guesses.max}
            placeholder="None"
            .value=${live(limit)}
            @input=${(event: Event) => this.#change({ limit: valueOf(event) })}
          />
        </label>
      </div>
      <div>
        ${checkbox(`${KINDS[kind]} may repeat`, repeats, () => this.#change({ repeats: !repeats }))}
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
