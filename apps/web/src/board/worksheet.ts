import type { Clue, Code, Rules } from '@codebreaker/engine';
import { say } from '@codebreaker/messages';
import type { Hint } from '@codebreaker/solver/coach';
import type { Notes } from '@codebreaker/storage';
import type { TemplateResult } from 'lit';
import type { Component } from '../ui/component.ts';
import { html } from '../ui/html.ts';
import { copyIcon } from '../ui/icons.ts';
import './guess-form.ts';
import type { GuessForm } from './guess-form.ts';
import type { RowAction } from './guess-table.ts';

/** Whatever keeps the notes between one change and the next. */
interface Keeper {
  readonly notes: Notes;
  takeNotes(notes: Notes): void;
}

interface FormOptions extends Partial<Pick<GuessForm, 'name' | 'label' | 'tools' | 'isMasked' | 'wrongSlot'>> {
  readonly guess: (code: Code) => unknown;
  /** If not, the notes are below the form, which must not stay put over them. */
  readonly areNotesBeside?: boolean;
}

/** The guess form, its tools, the notes grid and the rows' copy buttons, wired to each other for any view that asks for guesses. */
export class Worksheet {
  readonly #host: Component;
  readonly #keeper: Keeper;
  areNotesOpen = false;

  constructor(host: Component, keeper: Keeper) {
    this.#host = host;
    this.#keeper = keeper;
  }

  /** For a position that has just come on screen. */
  openNotesIfUsed(): void {
    const { out = [], crossed = [], placed = [] } = this.#keeper.notes.grid ?? {};
    this.areNotesOpen = [...out, ...crossed.flat(), ...placed].some((color) => color !== null);
  }

  /** `action` is a button to stand beside Submit. */
  form(rules: Rules, options: FormOptions, action?: TemplateResult): TemplateResult {
    const { guess, name = say('common.yourGuess'), label, tools = true, isMasked = false, areNotesBeside } = options;
    return html`<cb-guess-form
      class=${this.areNotesOpen && !areNotesBeside ? 'loose' : ''}
      .name=${name}
      .label=${label}
      .tools=${tools}
      .rules=${rules}
      .notes=${this.#keeper.notes}
      .isMasked=${isMasked}
      .wrongSlot=${options.wrongSlot}
      @holding=${() => this.#host.requestUpdate()}
      @notes=${this.#takeNotes}
      @toggle-notes=${this.#toggleNotes}
      @guess=${({ detail }: CustomEvent<Code>) => guess(detail)}
      >${action}</cb-guess-form
    >`;
  }

  /** Quiet buttons, for a line below the rows. */
  tools(): TemplateResult {
    const hold = ({ detail: taps }: MouseEvent) => this.#form?.toggleHolding(taps === 0);
    return html`<button class="quiet" aria-expanded=${this.areNotesOpen} @click=${this.#toggleNotes}>
        ${say('game.notes')}
      </button>
      <button class="quiet" aria-pressed=${this.#form?.isHolding ?? false} @click=${hold}>${say('game.hold')}</button>`;
  }

  /** Nothing while the notes are closed. */
  notes(rules: Rules, step?: Hint['step'], doubted?: Hint['notes']): TemplateResult | undefined {
    if (!this.areNotesOpen) return undefined;
    // main.ts tells the player of a part that cannot be loaded.
    import('./notes-grid.ts').catch(() => {});
    return html`<cb-notes-grid
      .rules=${rules}
      .notes=${this.#keeper.notes}
      .step=${step}
      .doubted=${doubted}
      @notes=${this.#takeNotes}
      @keydown=${(event: KeyboardEvent) => event.key === 'Escape' && this.#toggleNotes(event)}
    ></cb-notes-grid>`;
  }

  copying(clues: readonly Clue[]): RowAction {
    return {
      label: (row) => say('game.copyRow', { row }),
      icon: copyIcon,
      run: (row) => this.#form?.copyRow(row, clues[row - 1]!.guess),
    };
  }

  get #form(): GuessForm | null {
    return this.#host.find('cb-guess-form');
  }

  readonly #takeNotes = ({ detail }: CustomEvent<Notes>) => this.#keeper.takeNotes(detail);

  readonly #toggleNotes = async (event: Event) => {
    const host = this.#host;
    this.areNotesOpen = !this.areNotesOpen;
    host.requestUpdate();
    if (!this.areNotesOpen) return this.#form?.focus();
    await Promise.all([host.updateComplete, customElements.whenDefined('cb-notes-grid')]);
    const grid = host.find<Component>('cb-notes-grid');
    if (!grid) return;
    await grid.updateComplete;
    const isClick = event instanceof MouseEvent && event.detail > 0;
    if (isClick) this.#form?.focus();
    else grid.focus({ preventScroll: true });
    for (const part of [host.find('.tray'), grid]) part?.scrollIntoView({ block: 'nearest' });
  };
}
