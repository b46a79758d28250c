import { parseBoard, type Color, type Rules } from '@codebreaker/engine';
import { boardTitle, describeRules, labelColor } from '@codebreaker/engine/words/board';
import { NAMED_BOARDS, RULE_RANGES, type SymbolKind } from '@codebreaker/engine/rules';
import { say } from '@codebreaker/messages';
import { ignore, tolerate } from '@codebreaker/storage';
import { nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { titledDialog } from '../ui/dialog.ts';
import { onSubmit, valueOf } from '../ui/forms.ts';
import { html } from '../ui/html.ts';
import { complaintOf, errorLine } from '../ui/messages.ts';
import { choices, store } from '../services/store.ts';
import { choicesStyles } from './board-choices.styles.ts';
import { CHOICES, rulesOf, setOf, withCount, type OwnSet } from '../board/own-set.ts';
import { Component } from '../ui/component.ts';
import { checkbox, dropDown } from '../ui/fields.ts';
import { peg } from '../ui/peg.ts';

const KINDS: readonly SymbolKind[] = ['color', 'digit', 'letter'];
/** The named boards, by how many guesses they take. */
const EASIEST_FIRST = ['mini', 'classic', 'box', 'lock', 'bulls', 'super'];
/** Besides those that hold a record. */
const MAX_OWN_SETS = 4;
const USUAL_COUNT: Record<SymbolKind, number> = { color: 6, digit: 10, letter: 6 };

/** A dialog of the player's own sets and the named boards, and a form for any other that starts from the board in play. */
@customElement('cb-board-choices')
export class BoardChoices extends Component {
  static override styles = choicesStyles;

  rules!: Rules;
  pick!: (rules: Rules) => void;

  @state() private set!: OwnSet;
  @state() private complaint = '';

  readonly #setAside = new Map<SymbolKind, OwnSet>();

  override willUpdate(): void {
    this.set ??= setOf(this.rules);
  }

  #pick(rules: Rules): void {
    this.find<HTMLDialogElement>('dialog')!.close();
    this.pick(rules);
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
    const withRecords = tolerate(ignore, store.records.boards)?.map(({ key }) => key) ?? [];
    const boards = [...new Set([...EASIEST_FIRST, ...NAMED_BOARDS, ...(choices.read().sets ?? []), ...withRecords])];
    const content = html`<div class="boards">${boards.map((key) => this.#renderBoard(parseBoard(key)))}</div>
      <form class="stack" aria-labelledby="own" @submit=${onSubmit(() => this.#submit())}>
        <h3 id="own">${say('board.own')}</h3>
        ${this.#renderSymbols()} ${this.#renderRules()} ${errorLine(this.complaint)}
        <button class="primary">${say('board.use')}</button>
      </form>`;
    return titledDialog(say('board.choose'), content);
  }

  #renderBoard(board: Rules) {
    return html`<button aria-current=${board.key === this.rules.key} @click=${() => this.#pick(board)}>
      <span class="spread"
        >${boardTitle(board)} <span class="muted">${say('board.difficulty', { key: board.key })}</span></span
      >
      <span class="muted">${describeRules(board)}</span>
      <span class="wrapping sample" aria-hidden="true">${board.colors.map((color) => peg(color))}</span>
    </button>`;
  }

  #renderSymbols() {
    const { kind, letters } = this.set;
    const kindButton = (other: SymbolKind) => {
      const choose = () => other !== kind && this.#changeKind(other);
      return html`<button type="button" class="quiet" aria-pressed=${other === kind} @click=${choose}>
        ${say('common.kind', { kind: other })}
      </button>`;
    };
    const symbolButton = (color: Color) => {
      const isIn = letters.includes(color.letter);
      const toggle = () => this.#change({ letters: isIn ? letters.replace(color.letter, '') : letters + color.letter });
      return html`<button type="button" aria-label=${labelColor(color)} aria-pressed=${isIn} @click=${toggle}>
        ${peg(kind === 'color' ? { ...color, digit: '' } : color)}${kind === 'color' ? labelColor(color) : nothing}
      </button>`;
    };
    return html`<div class="wrapping kinds" role="group" aria-label=${say('board.kind')}>${KINDS.map(kindButton)}</div>
      <p class="muted" id="which">${say('board.tap')}</p>
      <div class="symbols" role="group" aria-labelledby="which">${CHOICES[kind].map(symbolButton)}</div>`;
  }

  #renderRules() {
    const { pegs, kind, letters, blanks, repeats, limit } = this.set;
    const setCount = (count: number) => this.#change({ letters: withCount(kind, letters, count) });
    return html`<div class="line">
        <label>${say('board.pegs')} ${countSelect('pegs', pegs, (count) => this.#change({ pegs: count }))}</label>
        <label>${say('common.kind', { kind })} ${countSelect('colors', letters.length, setCount)}</label>
        <label
          >${say('board.limit')}
          <input
            type="number"
            min=${RULE_RANGES.guesses.min}
            max=${RULE_RANGES.guesses.max}
            placeholder=${say('common.none')}
            .value=${live(limit)}
            @input=${(event: Event) => this.#change({ limit: valueOf(event) })}
          />
        </label>
      </div>
      <div>
        ${checkbox(say('board.repeats', { kind }), repeats, () => this.#change({ repeats: !repeats }))}
        ${checkbox(say('board.blanks'), blanks, () => this.#change({ blanks: !blanks }))}
      </div>`;
  }
}

/** Also shows a count that is out of range, which tapping the pegs can lead to. */
function countSelect(name: 'pegs' | 'colors', chosen: number, choose: (count: number) => void) {
  const { min, max } = RULE_RANGES[name];
  const counts = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  const options = [...new Set([...counts, chosen])].map((count) => [count, count] as const);
  return dropDown(options, chosen, choose);
}
