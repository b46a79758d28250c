import { colorNoun, colorOf, howToType, parsePeg, type Code, type Color, type Rules } from '@codebreaker/engine';
import type { Notes } from '@codebreaker/storage';
import { html, LitElement, nothing, type PropertyValues } from 'lit';
import { customElement, property, query, queryAll, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { TypingController } from './typing-controller.ts';
import { completeDraft, erase, firstCursor, place, toggle, type Entry } from './draft.ts';
import { emit, onSubmit, valueOf } from '../ui/forms.ts';
import { lockIcon } from '../ui/icons.ts';
import { complaintOf, errorLine } from '../ui/messages.ts';
import { peg, pegStyles } from './peg.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { guessFormStyles } from './guess-form.styles.ts';

type Tool = 'hold' | 'cross';

/**
 * Builds a code from drop-downs, a palette or the keyboard. Fires `notes` at each change and `guess` on submitting.
 * Children go above the Submit button, or beside it with `slot="action"`.
 */
@customElement('cb-guess-form')
export class GuessForm extends LitElement {
  static override styles = [controlStyles, pegStyles, guessFormStyles];

  @property({ attribute: false }) rules!: Rules;
  @property({ attribute: false }) notes!: Notes;
  @property() name = 'Your guess';
  /** Of the Submit button. */
  @property() label = 'Submit';
  /** Whether pegs can be held and colors crossed out. */
  @property({ type: Boolean }) tools = false;

  /** Whether it takes keys only while it has the focus, because the page has other uses for them. */
  @property({ type: Boolean }) modest = false;

  @state() private cursor = 0;
  @state() private tool: Tool | undefined;
  @state() private complaint = '';
  @state() private announcement = '';
  @query('form') private form!: HTMLFormElement;
  @queryAll('select') private selects!: NodeListOf<HTMLSelectElement>;

  #ownNotes: Notes | undefined;

  constructor() {
    super();
    new TypingController(this, (key, target) => this.#press(key, target));
  }

  override focus(): void {
    this.form.focus({ preventScroll: true });
  }

  override willUpdate(changed: PropertyValues): void {
    if (!changed.has('notes') || this.notes === this.#ownNotes) return;
    this.cursor = firstCursor(this.notes);
    this.tool = undefined;
    this.complaint = '';
  }

  /** A tap on a peg focuses the form, so that Enter submits rather than pressing this button or an earlier one. */
  #focusForm(event: MouseEvent): void {
    event.preventDefault();
    this.focus();
  }

  #apply({ notes, cursor }: Entry, announcement: string): void {
    this.notes = this.#ownNotes = notes;
    this.cursor = cursor;
    this.complaint = '';
    this.announcement = announcement;
    emit(this, 'notes', notes);
  }

  #pick(color: number): void {
    const { notes, cursor, rules } = this;
    const { name } = colorOf(rules, color);
    if (this.tool === 'cross') {
      const crossedOut = toggle(notes.crossedOut, color);
      this.#apply(
        { notes: { ...notes, crossedOut }, cursor },
        `${name} ${crossedOut.includes(color) ? 'crossed out' : 'restored'}`,
      );
    } else if (cursor < rules.pegs) {
      this.#apply(place(notes, cursor, color), `Slot ${cursor + 1}: ${name}`);
    } else {
      this.complaint = 'Every slot is filled. Submit, or pick a slot to change.';
    }
  }

  #hold(slot: number): void {
    const { notes, cursor } = this;
    if (typeof notes.draft[slot] !== 'number') {
      this.complaint = 'Put a peg in that slot first, then hold it.';
      return;
    }
    const held = toggle(notes.held, slot);
    this.#apply({ notes: { ...notes, held }, cursor }, `Slot ${slot + 1} ${held.includes(slot) ? 'held' : 'released'}`);
  }

  #erase(): void {
    const entry = erase(this.notes, this.cursor);
    this.#apply(entry, entry.notes === this.notes ? '' : `Slot ${entry.cursor + 1} emptied`);
  }

  #use(tool: Tool): void {
    this.tool = this.tool === tool ? undefined : tool;
  }

  #submit(): void {
    this.complaint = complaintOf(() => emit<Code>(this, 'guess', completeDraft(this.rules, this.notes)));
  }

  /** Returns whether the key was used. */
  #press(key: string, target: EventTarget | undefined): boolean {
    if (this.modest && !this.shadowRoot!.activeElement) return false;
    const { notes, cursor, rules } = this;
    const isInSelect = [...this.selects].includes(target as HTMLSelectElement);
    const color = key.length === 1 ? parsePeg(rules, key) : undefined;
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];

    if (key === 'Enter') this.#submit();
    else if (color !== undefined) this.#pick(color);
    else if (key === 'Backspace' || key === 'Delete') this.#erase();
    else if (step && !isInSelect) this.cursor = Math.max(0, Math.min(rules.pegs - 1, cursor + step));
    else if (this.tools && /^h$/i.test(key))
      this.#hold(notes.draft.findLastIndex((peg, slot) => slot <= cursor && peg !== null));
    else if (this.tools && /^x$/i.test(key)) this.#use('cross');
    else if (this.tool && key === 'Escape') this.tool = undefined;
    else if (/^[\p{L}\d]$/u.test(key))
      this.complaint = `${key.toUpperCase()} is not a ${colorNoun(rules)} here. ${howToType(rules)}`;
    else return false;

    // The focus follows the typing, so that Enter submits rather than pressing a button clicked earlier.
    const { cursor: next } = this;
    if (isInSelect && key !== 'Enter') this.selects[Math.min(next, rules.pegs - 1)]!.focus();
    else this.focus();
    this.cursor = next;
    return true;
  }

  override render() {
    const { pegs, colors } = this.rules;
    const sizes = `--slots:${pegs};--colors:${colors.length};--half:${Math.ceil(colors.length / 2)}`;
    return html`<form tabindex="-1" aria-label=${this.name} style=${sizes} @submit=${onSubmit(() => this.#submit())}>
      <div class="slots ${pegs > 4 ? 'many' : ''}">
        ${this.notes.draft.map((color, slot) => this.#renderSlot(color, slot))}
      </div>
      <div class="palette ${colors.length > 6 ? 'many' : ''}" role="group" aria-label="Palette">
        ${colors.map((color, place) => this.#renderColor(color, place))}
      </div>
      ${this.tools ? this.#renderTools() : nothing}
      <slot></slot>
      ${errorLine(this.complaint)}
      <div class="actions">
        <slot name="action"></slot>
        <button class="primary">${this.label}</button>
      </div>
      <p class="unseen" role="status">${this.announcement}</p>
    </form>`;
  }

  #renderSlot(color: number | null, slot: number) {
    const isHeld = this.notes.held.includes(slot);
    const isHolding = this.tool === 'hold';
    const choose = (event: Event) => {
      const chosen = parsePeg(this.rules, valueOf(event)) ?? null;
      this.#apply(place(this.notes, slot, chosen), '');
    };
    // Outside the Hold tool, a well only repeats what its drop-down offers the keyboard and screen readers.
    return html`<div class="slot">
      <button
        type="button"
        class="well ${slot === this.cursor && !this.tool ? 'cursor' : ''}"
        tabindex=${isHolding ? 0 : -1}
        aria-hidden=${!isHolding}
        aria-label="Hold peg ${slot + 1}"
        aria-pressed=${isHeld}
        @mousedown=${this.#focusForm}
        @click=${() => (isHolding ? this.#hold(slot) : (this.cursor = slot))}
      >
        ${color === null ? html`<span class="hole"></span>` : peg(colorOf(this.rules, color))}
        ${isHeld ? html`<span class="lock">${lockIcon}</span>` : nothing}
      </button>
      <select aria-label="Slot ${slot + 1}" @focus=${() => (this.cursor = slot)} @change=${choose}>
        <option value="" .selected=${live(color === null)}>Pick</option>
        ${this.rules.colors.map(({ letter, name }, place) => html`<option value=${letter} .selected=${live(place === color)}>${name}</option>`)}
      </select>
    </div>`;
  }

  #renderColor(color: Color, place: number) {
    const isCrossed = this.notes.crossedOut.includes(place);
    return html`<button
      type="button"
      class=${isCrossed ? 'crossed' : ''}
      aria-label="${color.name}${isCrossed ? ', crossed out' : ''}"
      @mousedown=${this.#focusForm}
      @click=${() => this.#pick(place)}
    >
      ${peg(color)}
    </button>`;
  }

  #renderTools() {
    const button = (tool: Tool, label: string) =>
      html`<button type="button" class="quiet" aria-pressed=${this.tool === tool} @click=${() => this.#use(tool)}>
        ${label}
      </button>`;
    const instructions = {
      hold: 'Choose the pegs to keep for the next guess, then press Hold again.',
      cross: `Choose ${colorNoun(this.rules)}s to cross out or restore, then press Cross out again.`,
    };
    return html`<div class="tools">
        ${button('hold', 'Hold')} ${button('cross', 'Cross out')}
        <button type="button" class="quiet" @mousedown=${this.#focusForm} @click=${this.#erase}>Erase</button>
      </div>
      <p class=${this.tool ? 'muted' : 'idle'} role="status">${this.tool && instructions[this.tool]}</p>`;
  }
}
