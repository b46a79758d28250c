import { parseBoard, parseRiddle, type Clue, type Code, type Rules } from '@codebreaker/engine';
import { requireRowCount } from '@codebreaker/engine/rules';
import { listOf } from '@codebreaker/engine/words';
import type { Consultation } from '@codebreaker/solver/coach/consult';
import type { Notes } from '@codebreaker/storage';
import type { ReactiveControllerHost } from 'lit';
import { blankNotes } from '@codebreaker/referee';
import { withCode } from '@codebreaker/referee/entry';
import { linkTo } from '../links/links.ts';
import { keepPlace, parameter } from '../links/navigation.ts';
import { notify } from '../services/notices.ts';
import { complaintOf } from '../ui/messages.ts';
import { choices } from '../services/store.ts';
import { CoachController } from '../shell/coach-controller.ts';
import { SheetHistory } from './sheet-history.ts';
import { onBoard, readSheet, riddleSheet, writeSheet, type Sheet } from './sheet.ts';

/** Up to this many codes are listed. */
const FEW_CODES = 20;

export type Position = Consultation & { readonly fewCodes: readonly Code[] };

/** The rows given to the solver, what it makes of them, and the row being entered. The address holds the rows. */
export class SolverController {
  readonly #host: ReactiveControllerHost;
  readonly #coach: CoachController;
  readonly #history = new SheetHistory(() => sessionStorage);
  /** Undefined while the worker is at it, and if it has failed. */
  position: Position | undefined;
  /** The number of the row being edited, if it is not a new one. */
  editing: number | undefined;
  /** The numbers of the rows that the last change of board has left out. */
  lost: readonly number[] = [];
  notes!: Notes;
  feedback = '';
  /** The board that the player has picked here, which goes before one that a riddle suggests. */
  #picked: Rules | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    this.#coach = new CoachController(host);
  }

  get sheet(): Sheet {
    return this.#history.current!;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get isThinking(): boolean {
    return this.#coach.isThinking;
  }

  /** Shows the rows in the address or, if it names none, those that this tab had. */
  openAddress(): void {
    const complaint = complaintOf(() => this.#openLink());
    if (complaint) notify({ text: `That link does not work. ${complaint}` });
    const rules = parseBoard(choices.read().solverBoard ?? choices.board().key);
    this.#history.open(this.#history.current ?? { rules, clues: [] });
    this.#show();
  }

  #openLink(): void {
    const [board, rows] = ['board', 'rows'].map(parameter);
    if (board === undefined && rows === undefined) return;
    const { sheet, faults } = readSheet({ board: board ?? choices.board().key, rows: rows ?? '' });
    this.#history.open(sheet);
    if (!faults[0]) return;
    const numbers = listOf(faults.map(({ row }) => row));
    const lost = faults.length === 1 ? `Row ${numbers} of that link is` : `Rows ${numbers} of that link are`;
    notify({ text: `${lost} left out. ${faults[0].cause}` });
  }

  setRows(clues: readonly Clue[]): void {
    this.#set({ rules: this.sheet.rules, clues: requireRowCount(clues) });
  }

  pickBoard(rules: Rules): void {
    this.#picked = rules;
    choices.remember({ solverBoard: rules.key });
    this.moveTo(rules);
  }

  /** Takes these rows to another board, without making it the board for the next riddle. */
  moveTo(rules: Rules): void {
    if (rules.key === this.sheet.rules.key) return;
    const { sheet, lost } = onBoard(this.sheet, rules);
    this.#set(sheet);
    this.lost = lost;
  }

  /** Throws why a riddle cannot be read. */
  read(text: string): Sheet {
    const onPicked = this.#picked?.key === this.sheet.rules.key ? riddleSheet(text, this.sheet.rules) : undefined;
    return onPicked?.pasted?.riddle ? onPicked : riddleSheet(text, parseRiddle(text).rules);
  }

  paste(text: string): void {
    this.#set(this.read(text));
  }

  undo(): void {
    this.#history.undo();
    this.#show();
  }

  /** Loads a row into the form or, with undefined, the solver's suggestion. */
  edit(row: number | undefined): void {
    const { rules, clues } = this.sheet;
    const clue = row === undefined ? undefined : clues[row - 1];
    this.editing = row;
    this.notes = withCode(blankNotes(rules), clue?.guess ?? this.#suggestion);
    this.feedback = clue ? `${clue.correct},${clue.misplaced}` : '';
    this.#host.requestUpdate();
  }

  enter(clue: Clue): void {
    const { clues } = this.sheet;
    this.setRows(this.editing === undefined ? [...clues, clue] : clues.with(this.editing - 1, clue));
  }

  get #suggestion(): Code {
    return this.position?.kind === 'open' ? this.position.advice.best : [];
  }

  #set(sheet: Sheet): void {
    this.#history.push(sheet);
    this.#show();
  }

  #show(): void {
    const { rules, clues } = this.sheet;
    const { board, rows } = writeSheet(this.sheet);
    this.position = undefined;
    this.lost = [];
    this.edit(undefined);
    keepPlace(null, linkTo({ view: 'solver', board, rows }));
    void this.#coach.ask<Position>(
      async (coach) => {
        const position = await coach.consult(rules, clues);
        const areFew = position.kind === 'open' && position.advice.remaining <= FEW_CODES;
        return { ...position, fewCodes: areFew ? await coach.listCandidates(rules, clues) : [] };
      },
      (position) => {
        this.position = position;
        // A guess that the player has begun meanwhile is theirs to keep.
        if (this.notes.draft.every((peg) => peg === null)) this.notes = withCode(this.notes, this.#suggestion);
      },
    );
  }
}
