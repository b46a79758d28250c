import type { Rules } from '@codebreaker/engine';
import type { Notes, Preference } from '@codebreaker/storage';
import { ruledOutOf } from './drawing/grid.ts';

export function blankNotes(rules: Rules): Notes {
  return { draft: Array<null>(rules.pegs).fill(null), held: [] };
}

const isSame = (one: Notes, other: Notes) =>
  JSON.stringify([one.draft, one.held, one.grid]) === JSON.stringify([other.draft, other.held, other.grid]);

/** The player's notes on one set of rows. They are stored at each change, so that a reload or another window has them too. */
export class Notebook {
  readonly #rules: Rules;
  readonly #stored: Preference<Notes> | undefined;
  #earlier: Notes[] = [];
  #isSaved = true;
  notes: Notes;

  constructor(rules: Rules, stored?: Preference<Notes>) {
    this.#rules = rules;
    this.#stored = stored;
    this.notes = blankNotes(rules);
    this.reload();
  }

  /** All that follows from the player's marks. */
  get ruledOut(): number[][] {
    return ruledOutOf(this.#rules, this.notes);
  }

  get isBlank(): boolean {
    return isSame(this.notes, blankNotes(this.#rules));
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  /** Takes the stored notes, less anything that this board does not have. */
  reload(): void {
    if (!this.#stored || !this.#isSaved) return;
    const blank = blankNotes(this.#rules);
    const stored = this.#stored.read() ?? blank;
    const draft = blank.draft.map((_, slot) =>
      this.#rules.colors[stored.draft[slot] ?? -1] ? stored.draft[slot]! : null,
    );
    const notes = { ...stored, draft, held: stored.held.filter((slot) => typeof draft[slot] === 'number') };
    if (isSame(notes, this.notes)) return;
    // Undo would otherwise throw away what was noted elsewhere.
    this.#earlier = [];
    this.notes = notes;
  }

  keep(notes: Notes): void {
    // A form knows its own notes by identity, and would start again at its first slot if it were handed an equal copy.
    if (isSame(notes, this.notes)) return void (this.notes = notes);
    this.#earlier.push(this.notes);
    this.#write(notes);
  }

  undo(): void {
    this.reload();
    const notes = this.#earlier.pop();
    if (notes) this.#write(notes);
  }

  #write(notes: Notes): void {
    this.notes = notes;
    this.#isSaved = this.#stored?.write(notes) ?? true;
  }
}
