import type { Hint } from '@codebreaker/solver';
import type { PlayStore } from '@codebreaker/storage/parts';

/** A stored document may have 64 KiB, and a hint's sentences can hold characters of three bytes. */
const MAX_CHARACTERS = 40_000;
/** Asking for one of these again on the same row says nothing new. */
const REPEATING: readonly Hint['kind'][] = ['count', 'guess', 'done'];

/** The hints given in one game or puzzle, oldest first. They are stored, so that a reload or another window shows them too. */
export class HintLog {
  readonly #stored: ReturnType<PlayStore['hints']>;
  #isAhead = false;
  hints: readonly Hint[] = [];

  constructor(stored: ReturnType<PlayStore['hints']>) {
    this.#stored = stored;
    this.reload();
  }

  reload(): void {
    if (!this.#isAhead) this.hints = (this.#stored.read()?.hints ?? []) as Hint[];
  }

  add(hint: Hint): void {
    const isRepeat = ({ kind, row }: Hint) => kind === hint.kind && row === hint.row && REPEATING.includes(kind);
    // Of an earlier row's hint it is enough to keep its words, and what it told.
    const shorten = (old: Hint): Hint => (old.row < hint.row ? { ...old, step: undefined, recap: undefined } : old);
    const hints = [...this.hints.filter((old) => !isRepeat(old)).map(shorten), hint];
    while (hints.length > 1 && JSON.stringify(hints).length > MAX_CHARACTERS) hints.shift();
    this.hints = hints;
    this.#isAhead = !this.#stored.write({ hints });
  }
}
