import type { Rules } from '@codebreaker/engine';
import { colorOf } from '@codebreaker/engine/code';
import { cellsOf, type Statement } from '@codebreaker/referee/drawing/claims';
import { cycle, isOut, markOf, reopen, toggleColor, type Cell, type RuledOut } from '@codebreaker/referee/drawing/grid';
import type { Step } from '@codebreaker/solver';
import { html, LitElement, nothing, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { controlStyles } from '../ui/controls.styles.ts';
import { notesGridStyles } from './notes-grid.styles.ts';
import { peg, pegStyles } from './peg.ts';

/** The column of the colors themselves, before the first slot. */
const HEADER = -1;

/**
 * So that taking back a sweeping tap loses no note: each slot before a placing, and all before a color went out. It is the
 * page's rather than the grid's, which goes when the notes are closed.
 */
let earlier = { board: '', placing: [] as (readonly number[] | undefined)[], out: [] as RuledOut[] };

/** What each slot may still hold. It fires `ruled-out` with the notes as they would be after a tap. */
@customElement('cb-notes-grid')
export class NotesGrid extends LitElement {
  static override styles = [controlStyles, pegStyles, notesGridStyles];

  @property({ attribute: false }) rules!: Rules;
  @property({ attribute: false }) ruledOut: RuledOut = [];
  /** A step whose cells are lit. */
  @property({ attribute: false }) step?: Step;
  /** Notes that a hint has called into question. */
  @property({ attribute: false }) doubted?: readonly Cell[];
  /** How often each color occurs, in words. */
  @property({ attribute: false }) counts?: readonly string[];
  /** Whether it shows a proof's notes, which cannot be changed. */
  @property({ type: Boolean }) fixed = false;

  @state() private cursor: Cell = { slot: 0, color: 0 };
  @state() private said = '';
  @query('[tabindex="0"]') private current!: HTMLElement;

  override focus(options?: FocusOptions): void {
    this.current.focus(options);
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('rules') || changed.get('rules')?.key === this.rules.key) return;
    this.cursor = { slot: 0, color: 0 };
  }

  #tap(cell: Cell): void {
    const { rules, ruledOut } = this;
    const { slot, color } = cell;
    if (earlier.board !== rules.key) earlier = { board: rules.key, placing: [], out: [] };
    if (slot === HEADER) {
      const before = earlier.out[color];
      earlier.out[color] = isOut(rules, ruledOut, color) ? [] : ruledOut;
      return this.#change(cell, toggleColor(rules, ruledOut, color, before));
    }
    const mark = markOf(rules, ruledOut, cell);
    const before = earlier.placing[slot];
    earlier.placing[slot] = mark === 'ruled out' ? ruledOut[slot] : undefined;
    this.#change(cell, cycle(rules, ruledOut, cell, before));
  }

  #change(cell: Cell, ruledOut: RuledOut): void {
    const { rules } = this;
    const outOrNot = isOut(rules, ruledOut, cell.color) ? 'out' : 'not out';
    this.cursor = cell;
    this.said = `${this.#nameOf(cell)}: ${cell.slot === HEADER ? outOrNot : markOf(rules, ruledOut, cell)}`;
    this.dispatchEvent(new CustomEvent('ruled-out', { detail: ruledOut }));
  }

  #press(event: KeyboardEvent): void {
    const { slot, color } = this.cursor;
    const [lastSlot, lastColor] = [this.rules.pegs - 1, this.rules.colors.length - 1];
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
    if (erases) return this.#erase(this.cursor);
    this.cursor = { slot, color, ...moves[event.key] };
    void this.updateComplete.then(() => this.current.focus());
  }

  #erase(cell: Cell): void {
    const { rules, ruledOut } = this;
    const isSweeping =
      cell.slot === HEADER ? isOut(rules, ruledOut, cell.color) : markOf(rules, ruledOut, cell) === 'placed';
    if (isSweeping) this.#tap(cell);
    else if (cell.slot !== HEADER) this.#change(cell, reopen(rules, ruledOut, cell));
  }

  #nameOf({ slot, color }: Cell): string {
    const { name } = colorOf(this.rules, color);
    return slot === HEADER ? name : `${name} in slot ${slot + 1}`;
  }

  override render() {
    const { rules, counts, fixed } = this;
    const slots = [...Array(rules.pegs).keys()];
    const rows = rules.colors.map(
      (_, color) =>
        html`<tr class=${isOut(rules, this.ruledOut, color) ? 'out' : ''}>
          <th scope="row">${this.#renderColor(color)}</th>
          ${slots.map((slot) => html`<td>${this.#renderCell({ slot, color })}</td>`)}
          ${counts && html`<td class="count ${this.#lightOf((claim) => isCountOf(rules, claim, color))}">${counts[color]}</td>`}
        </tr>`,
    );
    return html`<table role=${fixed ? nothing : 'grid'} @keydown=${this.#press}>
        <caption class="muted">
          ${fixed ? 'What is known so far' : 'Your notes: tap once to rule out, twice to place'}
        </caption>
        <thead>
          <tr>
            <th scope="col"><span class="unseen">Peg</span></th>
            ${slots.map((slot) => html`<th scope="col"><span class="unseen">Slot </span>${slot + 1}</th>`)}
            ${counts && html`<th scope="col" class="count"><span class="unseen">How many</span></th>`}
          </tr>
        </thead>
        <tbody>
          ${rows}
        </tbody>
      </table>
      <p class="unseen" role="status">${this.said}</p>
      <p hidden><span id="open">open</span><span id="ruled-out">ruled out</span><span id="placed">placed</span></p>`;
  }

  #renderColor(color: number) {
    const face = html`<span aria-hidden="true">${peg(colorOf(this.rules, color))}</span>`;
    const cell = { slot: HEADER, color };
    if (this.fixed) return html`<span class="color" role="img" aria-label=${this.#nameOf(cell)}>${face}</span>`;
    return html`<button
      class="color"
      aria-label="${this.#nameOf(cell)} is out"
      title="Rule out of every slot"
      aria-pressed=${isOut(this.rules, this.ruledOut, color)}
      tabindex=${this.#tabIndexOf(cell)}
      @click=${() => this.#tap(cell)}
    >
      ${face}
    </button>`;
  }

  #renderCell(cell: Cell) {
    const { rules } = this;
    const mark = markOf(rules, this.ruledOut, cell);
    const isHere = ({ slot, color }: Cell) => slot === cell.slot && color === cell.color;
    const isDoubted = mark === 'ruled out' && this.doubted?.some(isHere);
    const classes = `cell ${isDoubted ? 'doubted' : this.#lightOf((claim) => cellsOf(rules, claim).some(isHere))}`;
    const face = { open: nothing, 'ruled out': '×', placed: peg(colorOf(rules, cell.color)) }[mark];
    if (this.fixed) return html`<span class=${classes} role="img" aria-label=${mark}>${face}</span>`;
    // The name stays the same, or the second of two quick taps would be taken for a slip.
    return html`<button
      class=${classes}
      aria-label=${this.#nameOf(cell)}
      aria-describedby=${mark.replace(' ', '-')}
      tabindex=${this.#tabIndexOf(cell)}
      @click=${() => this.#tap(cell)}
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
