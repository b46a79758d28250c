import { formatClue, parseBoard, parseClue, requireRowCount, type Clue, type Rules } from '@codebreaker/engine';
import type { Consultation } from '@codebreaker/solver';
import type { Notes } from '@codebreaker/storage';
import type { ReactiveControllerHost } from 'lit';
import { blankNotes } from '../board/draft.ts';
import { linkTo } from '../shell/links.ts';
import { parameter } from '../shell/navigation.ts';
import { notify } from '../shell/notices.ts';
import { complaintOf } from '../ui/messages.ts';
import { rememberedBoard } from '../shell/store.ts';
import { CoachController } from '../shell/coach-controller.ts';

/** The rows given to the solver, what it makes of them, and the row being entered. The address holds the rows. */
export class SolverController {
  readonly #host: ReactiveControllerHost;
  readonly #coach: CoachController;
  rules = rememberedBoard();
  clues: readonly Clue[] = [];
  /** Undefined while the worker is at it. */
  position: Consultation | undefined;
  /** The number of the row being edited, if it is not a new one. */
  editing: number | undefined;
  notes!: Notes;
  feedback = '';

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    this.#coach = new CoachController(host);
  }

  openAddress(): void {
    const complaint = complaintOf(() => {
      this.rules = parseBoard(parameter('board') ?? this.rules.key);
      this.clues = requireRowCount((parameter('rows') ?? '').split(' ').filter(Boolean)).map((text) =>
        parseClue(this.rules, text),
      );
    });
    if (complaint) notify({ text: `That link does not work. ${complaint}` });
    this.setRows(this.clues);
  }

  setRows(clues: readonly Clue[], rules: Rules = this.rules): void {
    this.clues = requireRowCount(clues);
    this.rules = rules;
    this.position = undefined;
    this.edit(undefined);
    const rows = clues.map((clue) => formatClue(rules, clue));
    history.replaceState(null, '', linkTo({ view: 'solver', board: rules.key, rows: rows.join(' ') }));
    void this.#coach.ask<Consultation>(
      (coach) => coach.consult(rules, clues),
      (position) => {
        this.position = position;
        // A guess that the player has begun meanwhile is theirs to keep.
        if (position.kind === 'open' && this.notes.draft.every((peg) => peg === null)) {
          this.notes = { ...this.notes, draft: [...position.advice.best] };
        }
      },
    );
  }

  /** Loads a row into the form or, with undefined, the solver's suggestion. */
  edit(row: number | undefined): void {
    const clue = row === undefined ? undefined : this.clues[row - 1];
    const guess = clue?.guess ?? (this.position?.kind === 'open' ? this.position.advice.best : undefined);
    this.editing = row;
    this.notes = { ...blankNotes(this.rules), ...(guess && { draft: [...guess] }) };
    this.feedback = clue ? `${clue.correct},${clue.misplaced}` : '';
    this.#host.requestUpdate();
  }

  enter(clue: Clue): void {
    this.setRows(this.editing === undefined ? [...this.clues, clue] : this.clues.with(this.editing - 1, clue));
  }
}
