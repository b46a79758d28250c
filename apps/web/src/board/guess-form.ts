import type { Code, Rules } from '@codebreaker/engine';
import { colorOf } from '@codebreaker/engine/code';
import { howToType, parsePeg } from '@codebreaker/engine/notation/code';
import { symbolKind } from '@codebreaker/engine/rules';
import { areLettersWorn, describeDigits, labelColor } from '@codebreaker/engine/words/board';
import { say, sentences, type Sentence, type Value } from '@codebreaker/messages';
import { ruledOutOf } from '@codebreaker/referee/drawing/grid';
import type { Notes } from '@codebreaker/storage';
import { nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { html } from '../ui/html.ts';
import { createSpeller, isKeyFor, pegOfKey, shortcutsOf } from './typing.ts';
import {
  begin,
  completeDraft,
  erase,
  fill,
  moveTo,
  place,
  slotToErase,
  slotToHold,
  swap,
  toggle,
  typePeg,
  withCode,
  type Entry,
} from '@codebreaker/referee/entry';
import { Component } from '../ui/component.ts';
import { palette } from './palette.ts';
import { dragPeg } from './peg-dragging.ts';
import { onSubmit, valueOf } from '../ui/forms.ts';
import { lockIcon } from '../ui/icons.ts';
import { complaintOf, errorLine, statusLine } from '../ui/messages.ts';
import { reveal } from '../ui/reveal.ts';
import { nameCode, peg } from '../ui/peg.ts';
import { guessFormStyles } from './guess-form.styles.ts';

/**
 * Builds a code from drop-downs, a palette or the keyboard. Fires `notes` at each change and `guess` on submitting.
 * With `tools` it also fires `toggle-notes`, and `holding` when the Hold tool is taken up or put down.
 * Children go above the Submit button, beside it with `slot="action"`, or below it with `slot="coach"`.
 */
@customElement('cb-guess-form')
export class GuessForm extends Component {
  static override styles = guessFormStyles;

  @property({ attribute: false }) rules!: Rules;
  @property({ attribute: false }) notes!: Notes;
  @property({ attribute: false }) name: Value = say('common.yourGuess');
  /** Of the Submit button. */
  @property({ attribute: false }) label?: Sentence;
  /** Whether pegs can be held, and notes opened. */
  @property({ type: Boolean }) tools = false;
  /** Whether the pegs are covered, since someone else may be looking. */
  @property({ type: Boolean }) isMasked = false;

  /** A slot whose peg the coach has objected to. */
  @property({ attribute: false }) wrongSlot?: number;
  /** Whether it takes keys only while it has the focus, because the page has other uses for them. */
  @property({ type: Boolean }) modest = false;

  @state() private entry!: Entry;
  @state() isHolding = false;
  /** The slot whose drop-down has the focus. The cursor is shown there, but only tabbing through does not move it. */
  @state() private dropDown: number | undefined;
  /** Digits typed for colors get a word of explanation, which goes with the row that they were first typed in. */
  @state() private digitsNote: 'unseen' | 'shown' | 'over' = 'unseen';
  @state() private complaint: Value = '';
  @state() private announcement: Value = '';

  #spell = createSpeller();

  readonly #paletteActions = {
    pick: (color: number) => this.#pick(color),
    longPress: (color: number) => this.#fill(color),
    erase: () => this.#erase(),
  };

  constructor() {
    super();
    this.listen('keydown', (event) => isKeyFor(this, event) && this.#press(event) && event.preventDefault());
  }

  /** Puts the focus on what Enter should do next: submit, or nothing until the cursor's slot is filled. */
  override focus(): void {
    const next = this.notes.draft.includes(null) ? 'form' : '.primary';
    this.find(next)?.focus({ preventScroll: true });
  }

  /** Fires `guess`, or says what the draft lacks. A guess that is refused stays, and the next pegs go over it. */
  submit(): void {
    this.complaint = complaintOf(() => this.emit('guess', completeDraft(this.rules, this.notes)));
    if (!this.complaint) this.entry = begin(this.entry.notes);
  }

  copyRow(row: number, code: Code): void {
    this.isHolding = false;
    const { held } = this.notes;
    if (held.length === code.length) this.complaint = say('game.form.allHeld');
    else this.#apply(begin(withCode(this.notes, code)), say('game.form.copied', { row }));
    reveal(this);
  }

  /** The keyboard goes on to the pegs. After a tap the focus is left as typing would leave it, so that Enter submits. */
  async toggleHolding(isByKeyboard: boolean): Promise<void> {
    this.isHolding = !this.isHolding;
    await this.updateComplete;
    if (this.isHolding && isByKeyboard) this.find('.well')!.focus();
    else this.focus();
  }

  override updated(changed: PropertyValues): void {
    if (changed.has('isHolding')) this.emit('holding');
  }

  override update(changed: PropertyValues): void {
    const isNew = changed.has('notes') && (!this.hasUpdated || this.notes !== this.entry.notes);
    if (isNew) {
      this.entry = begin(this.notes);
      this.isHolding = false;
      this.complaint = '';
      if (this.digitsNote === 'shown') this.digitsNote = 'over';
    }
    // The next tap replaces that peg, unless the player is in the middle of something. Typing still makes a whole row.
    const { wrongSlot, notes } = this;
    if ((isNew || changed.has('wrongSlot')) && this.entry.trail.length === 0) {
      if (wrongSlot !== undefined && notes.draft[wrongSlot] !== null)
        this.entry = { ...this.entry, cursor: wrongSlot, typed: notes.draft.includes(null) ? undefined : [] };
      else if (notes.draft[this.entry.cursor] !== null) this.entry = begin(notes);
    }
    super.update(changed);
    // New notes, as after a guess, start at another slot, and the focus goes with them.
    if (isNew) queueMicrotask(() => this.#followCursor());
  }

  #followCursor(): void {
    if (this.dropDown !== undefined) this.renderRoot.querySelectorAll('select')[this.entry.cursor]?.focus();
    else if (this.shadowRoot!.activeElement?.matches('form, .primary')) this.focus();
  }

  /** A tap that enters something leaves the focus as typing would, so that Enter does not press that button again. */
  #afterTap({ target, detail: taps }: MouseEvent): void {
    if (taps > 0 && (target as Element).closest('.entering')) this.focus();
  }

  #apply(entry: Entry, announcement: Value): void {
    this.entry = entry;
    this.notes = entry.notes;
    this.complaint = '';
    const count = entry.notes.draft.filter((peg) => peg !== null).length;
    this.announcement = this.isMasked ? say('game.form.filled', { count, pegs: this.rules.pegs }) : announcement;
    this.emit('notes', entry.notes);
  }

  #pick(color: number, key?: 'pressed' | 'held'): void {
    const next = typePeg(key === 'pressed' ? this.entry : { ...this.entry, typed: undefined }, color);
    this.isHolding = false;
    if (next)
      this.#apply(next, say('game.form.placed', { slot: next.trail.at(-1)! + 1, peg: nameCode(this.rules, [color]) }));
    else if (key !== 'held') this.complaint = say('game.form.full');
  }

  #fill(color: number): boolean {
    if (this.isHolding || !this.rules.repeats) return false;
    this.#apply(fill(this.entry, color), say('game.form.filledWith', { peg: nameCode(this.rules, [color]) }));
    this.focus();
    return true;
  }

  #hold(slot: number): void {
    if (typeof this.notes.draft[slot] !== 'number') {
      this.complaint = say('game.form.holdEmpty');
      return;
    }
    const held = toggle(this.notes.held, slot);
    const announcement = say('game.form.held', { slot: slot + 1, isHeld: held.includes(slot) });
    this.#apply({ ...this.entry, notes: { ...this.notes, held } }, announcement);
  }

  #erase(): void {
    const slot = slotToErase(this.entry);
    if (slot !== undefined) this.#apply(erase(this.entry), say('game.form.emptied', { slot: slot + 1 }));
  }

  #moveTo(slot: number): void {
    this.entry = moveTo(this.entry, Math.max(0, Math.min(this.rules.pegs - 1, slot)));
  }

  /** The arrows are the drop-down's own. */
  #pressInDropDown(event: KeyboardEvent, slot: number): boolean {
    const { key } = event;
    if (key === 'Enter') this.submit();
    else if (key === 'Backspace' || key === 'Delete') this.#apply(place(this.entry, slot, null), '');
    else if (/^\S$/.test(key)) {
      const color = this.#spell(this.rules, event);
      if (color !== undefined) this.#apply(place(this.entry, slot, color), '');
    } else return false;
    return true;
  }

  /** Returns whether the key was used. */
  #press(event: KeyboardEvent): boolean {
    if (this.modest && !this.shadowRoot!.activeElement) return false;
    if (this.dropDown !== undefined) return this.#pressInDropDown(event, this.dropDown);
    const { key, repeat } = event;
    const { entry, rules } = this;
    const color = pegOfKey(rules, event);
    if (/^\d$/.test(key) && areLettersWorn(rules) && this.digitsNote === 'unseen') this.digitsNote = 'shown';
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    const shortcuts = this.tools ? shortcutsOf(rules) : undefined;
    if (key.toUpperCase() === shortcuts?.notes) {
      this.emit('toggle-notes');
      return true;
    }
    if (key === 'Enter') this.submit();
    else if (color !== undefined) this.#pick(color, repeat ? 'held' : 'pressed');
    else if (key === 'Backspace' || key === 'Delete') this.#erase();
    else if (step) this.#moveTo(entry.cursor + step);
    else if (key.toUpperCase() === shortcuts?.hold) this.#hold(slotToHold(entry));
    else if (this.isHolding && key === 'Escape') this.isHolding = false;
    else if (/^[\p{L}\d]$/u.test(key))
      this.complaint = sentences(
        say('input.notOnBoard', { text: key.toUpperCase(), kind: symbolKind(rules) }),
        howToType(rules),
      );
    // A space between two letters would scroll the page.
    else return key === ' ' && this.shadowRoot!.activeElement?.localName === 'form';
    this.focus();
    this.scrollIntoView({ block: 'nearest' });
    return true;
  }

  override render() {
    const { rules, notes } = this;
    return html`<form
        class="stack"
        tabindex="-1"
        aria-label=${this.name}
        style="--slots:${rules.pegs}"
        @click=${this.#afterTap}
        @submit=${onSubmit(() => this.submit())}
      >
        <div class="slots ${rules.pegs > 4 ? 'many' : ''}">
          ${notes.draft.map((color, slot) => this.#renderSlot(color, slot))}
        </div>
        ${palette(rules, ruledOutOf(rules, notes), this.#paletteActions)}
        ${statusLine(this.isHolding && say('game.form.holding'), 'muted')}
        <slot></slot>
        ${errorLine(this.complaint)}
        <div class="actions">
          <slot name="action"></slot>
          <button class="primary">${this.label ?? say('game.form.submit')}</button>
        </div>
        ${this.digitsNote === 'shown' ? html`<p class="muted">${describeDigits(rules)} ${say('game.form.digitBoards')}</p>` : nothing}
        <p class="unseen" role="status">${this.announcement}</p>
      </form>
      <slot name="coach"></slot>`;
  }

  #renderSlot(color: number | null, slot: number) {
    const isHeld = this.notes.held.includes(slot);
    const { isHolding } = this;
    const isCurrent = slot === (this.dropDown ?? this.entry.cursor) && !this.isHolding;
    const choose = (event: Event) =>
      this.#apply(place(this.entry, slot, parsePeg(this.rules, valueOf(event)) ?? null), '');
    const shown = this.isMasked ? null : color;
    const face = shown === null ? html`<span class="peg covered">?</span>` : peg(colorOf(this.rules, shown));
    const drop = (to: number) =>
      this.#apply(swap(this.notes, slot, to), say('game.form.swapped', { slot: slot + 1, to: to + 1 }));
    const enter = () => {
      this.dropDown = slot;
      this.#spell = createSpeller();
    };
    // Outside the Hold tool, a well only repeats what its drop-down offers the keyboard and screen readers.
    return html`<div class="slot">
      <button
        type="button"
        class="bare well entering ${isCurrent ? 'cursor' : ''}"
        tabindex=${isHolding ? 0 : -1}
        aria-hidden=${!isHolding}
        aria-label=${say('game.form.holdPeg', { slot: slot + 1 })}
        aria-pressed=${isHeld}
        @pointerdown=${(event: PointerEvent) => isHolding || dragPeg(event, drop)}
        @click=${() => (isHolding ? this.#hold(slot) : this.#moveTo(slot))}
      >
        ${color === null ? html`<span class="hole"></span>` : keyed(color, face)}
        ${isHeld ? html`<span class="lock">${lockIcon}</span>` : nothing}
      </button>
      <select
        aria-label=${say('common.slot', { slot: slot + 1 })}
        @focus=${enter}
        @blur=${() => (this.dropDown = undefined)}
        @change=${choose}
      >
        <option value="" .selected=${live(shown === null)}>
          ${shown === color ? say('game.form.pick') : say('common.hidden')}
        </option>
        ${this.rules.colors.map((color, place) => html`<option value=${color.letter} .selected=${live(place === shown)}>${labelColor(color)}</option>`)}
      </select>
    </div>`;
  }
}
