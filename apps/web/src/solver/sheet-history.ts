import { readSheet, writeSheet, type Sheet, type WrittenSheet } from './sheet.ts';

const KEY = 'codebreaker-solver';
const MAX_STEPS = 50;

/** The sheets that this tab has had, for Undo. They outlast a reload and a visit to another view. */
export class SheetHistory {
  #sheets: Sheet[] = [];
  readonly #storage: () => Pick<Storage, 'getItem' | 'setItem'>;

  constructor(storage: () => Pick<Storage, 'getItem' | 'setItem'>) {
    this.#storage = storage;
    try {
      const written = JSON.parse(storage().getItem(KEY) ?? '[]') as WrittenSheet[];
      this.#sheets = written.map((sheet) => readSheet(sheet).sheet);
    } catch {
      // Without storage, the address still holds the rows.
    }
  }

  get current(): Sheet | undefined {
    return this.#sheets.at(-1);
  }

  get canUndo(): boolean {
    return this.#sheets.length > 1 || Boolean(this.current?.clues.length);
  }

  /** Starts afresh from a sheet, unless it is the current one. */
  open(sheet: Sheet): void {
    if (!this.#isCurrent(sheet)) this.#keep([sheet]);
  }

  push(sheet: Sheet): void {
    const earlier = this.#isCurrent(sheet) ? this.#sheets.slice(0, -1) : this.#sheets;
    this.#keep([...earlier, sheet].slice(-MAX_STEPS));
  }

  /** Rows that came in a link are taken as entered one by one. */
  undo(): void {
    const { rules, clues } = this.current!;
    this.#keep(this.#sheets.length > 1 ? this.#sheets.slice(0, -1) : [{ rules, clues: clues.slice(0, -1) }]);
  }

  #isCurrent(sheet: Sheet): boolean {
    const [current, other] = [this.current && writeSheet(this.current), writeSheet(sheet)];
    return current?.board === other.board && current.rows === other.rows;
  }

  #keep(sheets: Sheet[]): void {
    this.#sheets = sheets;
    try {
      this.#storage().setItem(KEY, JSON.stringify(sheets.map(writeSheet)));
    } catch {
      // As above.
    }
  }
}
