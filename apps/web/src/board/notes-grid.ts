import type { Rules } from '@codebreaker/engine';
import { colorOf } from '@codebreaker/engine/code';
import { labelColor } from '@codebreaker/engine/words/board';
import { say, type Sentence } from '@codebreaker/messages';
import { cellsOf, type Statement } from '@codebreaker/referee/drawing/claims';
import {
  isOut,
  markOf,
  noteOfTap,
  ruledOutOf,
  withNote,
  type Cell,
  type Note,
  type RuledOut,
} from '@codebreaker/referee/drawing/grid';
import type { Step } from '@codebreaker/solver/coach';
import type { Notes } from '@codebreaker/storage';
import { nothing, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { Component } from '../ui/component.ts';
import { html } from '../ui/html.ts';
import { notesGridStyles } from './notes-grid.styles.ts';
import { peg } from '../ui/peg.ts';

/** The column of the colors themselves, before the first slot. */
const HEADER = -1;

/** What each slot may still hold. It fires `notes` with the player's notes as they would be after a tap. */
@customElement('cb-notes-grid')
export class NotesGrid extends Component {
  static override styles = notesGridStyles;

  @property({ attribute: false }) rules!: Rules;
  /** The player's own. A proof's grid, which cannot be changed, is given `ruledOut` instead. */
  @property({ attribute: false }) notes?: Notes;
  @property({ attribute: false }) ruledOut: RuledOut = [];
  /** A step whose cells are lit. */
  @property({ attribute: false }) step?: Step;
  /** Notes that a hint has called into question. */
  @property({ attribute: false }) doubted?: readonly Cell[];
  /** How often each color occurs, in words. */
  @property({ attribute: false }) counts?: readonly (Sentence | undefined)[];

  @state() private cursor: Cell = { slot: 0, color: 0 };
  @state() private announcement?: Sentence;
  @query('[tabindex="0"]') private current!: HTMLElement;

  override focus(options?: FocusOptions): void {
    this.current.focus(options);
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (this.notes) this.ruledOut = ruledOutOf(this.rules, this.notes);
    if (!changed.has('rules') || changed.get('rules')?.key === this.rules.key) return;
    this.cursor = { slot: 0, color: 0 };
  }

  #tap({ slot, color }: Cell, { detail: taps, currentTarget }: MouseEvent): void {
    this.cursor = { slot, color };
    this.#note(noteOfTap(this.rules, this.notes!, color, slot === HEADER ? undefined : slot));
    // After a click, Enter plays the row rather than tapping this cell again.
    if (taps > 0) (currentTarget as HTMLElement).blur();
  }

  #note(note: Note): void {
    const { rules, cursor } = this;
    const notes = withNote(rules, this.notes!, note);
    const ruledOut = ruledOutOf(rules, notes);
    const wholeColor = isOut(rules, ruledOut, cursor.color) ? 'out' : 'open';
    const mark = cursor.slot === HEADER ? wholeColor : markOf(rules, ruledOut, cursor);
    this.announcement = say('game.notes.noted', { cell: this.#nameOf(cursor), mark: say(`game.notes.${mark}`) });
    this.emit('notes', notes);
  }

  #press(event: KeyboardEvent): void {
    const { slot, color } = this.cursor;
    const lastSlot = this.rules.pegs - 1;
    const lastColor = this.rules.colors.length - 1;
    const moves: Record<string, Partial<Cell>> = {
      ArrowLeft: { slot: Math.max(slot - 1, HEADER) },
      ArrowRight: { slot: Math.min(slot + 1, lastSlot) },
      ArrowUp: { color: Math.max(color - 1, 0) },
      ArrowDown: { color: Math.min(color + 1, lastColor) },
      Home: { slot: HEADER },
      End: { slot: lastSlot },
    };
    const erases = event.key === 'Backspace' || event.key === 'Delete';
    if (event.altKey || event.ctrlKey || event.metaKey || !(erases || event.key in moves)) return;
    // The guess form listens to the whole page for these same keys.
    event.stopPropagation();
    event.preventDefault();
    if (erases) return this.#note({ verb: 'open', colors: [color], slot: slot === HEADER ? undefined : slot });
    this.cursor = { slot, color, ...moves[event.key] };
    void this.updateComplete.then(() => this.current.focus());
  }

  #nameOf({ slot, color }: Cell): Sentence {
    const peg = labelColor(colorOf(this.rules, color));
    return slot === HEADER ? peg : say('common.pegInSlot', { peg, slot: slot + 1 });
  }

  override render() {
    const { rules, counts, notes } = this;
    const slots = [...Array(rules.pegs).keys()];
    const rows = rules.colors.map(
      (_, color) =>
        html`<tr class=${isOut(rules, this.ruledOut, color) ? 'out' : ''}>
          <th scope="row">${this.#renderColor(color)}</th>
          ${slots.map((slot) => html`<td>${this.#renderCell({ slot, color })}</td>`)}
          ${counts && html`<td dir="auto" class="count ${this.#lightOf((claim) => isCountOf(rules, claim, color))}">${counts[color]}</td>`}
        </tr>`,
    );
    return html`<table dir="ltr" role=${notes ? 'grid' : nothing} @keydown=${this.#press}>
        <caption class="muted" dir="auto">
          ${notes ? say('game.notes.how') : say('game.notes.known')}
        </caption>
        <thead>
          <tr>
            <th scope="col"><span class="unseen">${say('game.notes.peg')}</span></th>
            ${slots.map((slot) => html`<th scope="col" aria-label=${say('common.slot', { slot: slot + 1 })}>${slot + 1}</th>`)}
            ${counts && html`<th scope="col" class="count"><span class="unseen">${say('common.howMany')}</span></th>`}
          </tr>
        </thead>
        <tbody>
          ${rows}
        </tbody>
      </table>
      <p class="unseen" role="status">${this.announcement}</p>
      <p hidden>
        ${(['open', 'out', 'placed'] as const).map((mark) => html`<span id=${mark}>${say(`game.notes.${mark}`)}</span>`)}
      </p>`;
  }

  #renderColor(color: number) {
    const face = html`<span aria-hidden="true">${peg(colorOf(this.rules, color))}</span>`;
    const cell = { slot: HEADER, color };
    if (!this.notes) return html`<span class="color" role="img" aria-label=${this.#nameOf(cell)}>${face}</span>`;
    return html`<button
      class="color"
      aria-label=${say('game.notes.isOut', { peg: this.#nameOf(cell) })}
      title=${say('game.notes.ruleOut')}
      aria-pressed=${isOut(this.rules, this.ruledOut, color)}
      tabindex=${this.#tabIndexOf(cell)}
      @click=${(event: MouseEvent) => this.#tap(cell, event)}
    >
      ${face}
    </button>`;
  }

  #renderCell(cell: Cell) {
    const { rules } = this;
    const mark = markOf(rules, this.ruledOut, cell);
    const isHere = ({ slot, color }: Cell) => slot === cell.slot && color === cell.color;
    const isDoubted = mark === 'out' && this.doubted?.some(isHere);
    const classes = `cell ${isDoubted ? 'doubted' : this.#lightOf((claim) => cellsOf(rules, claim).some(isHere))}`;
    const face = { open: nothing, out: '×', placed: peg(colorOf(rules, cell.color)) }[mark];
    if (!this.notes)
      return html`<span class=${classes} role="img" aria-label=${say(`game.notes.${mark}`)}>${face}</span>`;
    // The name stays the same, or the second of two quick taps would be taken for a slip.
    return html`<button
      class=${classes}
      aria-label=${this.#nameOf(cell)}
      aria-describedby=${mark}
      tabindex=${this.#tabIndexOf(cell)}
      @click=${(event: MouseEvent) => this.#tap(cell, event)}
    >
      ${face}
    </button>`;
  }

  #tabIndexOf({ slot, color }: Cell): number {
    return slot === this.cursor.slot && color === this.cursor.color ? 0 : -1;
  }

  #lightOf(marks: (claim: Statement) => boolean): string {
    if (this.step?.claims.some(marks)) return 'claimed';
    return this.step?.given?.some(marks) ? 'given' : '';
  }
}

function isCountOf(rules: Rules, claim: Statement, color: number): boolean {
  return claim.kind === 'count' && claim.color === colorOf(rules, color).letter;
}
