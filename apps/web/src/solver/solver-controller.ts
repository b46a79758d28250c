import { parseBoard, type Code, type Feedback } from '@codebreaker/engine';
import { list, say } from '@codebreaker/messages';
import { blankNotes } from '@codebreaker/referee';
import type { Slide } from '@codebreaker/referee/drawing/slides';
import type { Position } from '@codebreaker/referee/solving/position';
import { writeProblem } from '@codebreaker/referee/solving/problem';
import { Solving } from '@codebreaker/referee/solving/solving';
import type { Notes } from '@codebreaker/storage';
import type { ReactiveControllerHost } from 'lit';
import { withCode } from '@codebreaker/referee/entry';
import { linkTo } from '../links/links.ts';
import { keepPlace, parameter } from '../links/navigation.ts';
import { notify, notifyOfLink } from '../services/notices.ts';
import { choices } from '../services/store.ts';
import { CoachController } from '../shell/coach-controller.ts';
import { complaintOf } from '../ui/messages.ts';

const KEY = 'codebreaker-solving';

/** Keeps the address, the solver's answer and the row being entered in step with the rows. */
export class SolverController {
  readonly #host: ReactiveControllerHost;
  readonly coach: CoachController;
  readonly solving = new Solving(parseBoard(choices.read().solverBoard ?? choices.board().key), {
    read: () => sessionStorage.getItem(KEY),
    write: (text) => sessionStorage.setItem(KEY, text),
  });
  /** Undefined while the worker is at it, and if it has failed. */
  position: Position | undefined;
  /** Whether the proof is wanted. It then follows each change. */
  isProving = false;
  proof: Slide[] | undefined;
  /** The number of the row being edited, if it is not a new one. */
  editing: number | undefined;
  notes!: Notes;
  /** The row in the form. */
  row: { readonly feedback?: Feedback } = {};

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    this.coach = new CoachController(host);
  }

  /** Shows the rows in the address or, if it names none, those that this tab had. */
  openAddress(): void {
    const complaint = complaintOf(() => this.#openLink());
    if (complaint) notifyOfLink(complaint);
    this.#show();
  }

  #openLink(): void {
    const [board, rows] = ['board', 'rows'].map(parameter);
    if (board === undefined && rows === undefined) return;
    const faults = this.solving.open({ board: board ?? choices.board().key, rows: rows ?? '' });
    if (!faults[0]) return;
    const lost = faults.map(({ row }) => row);
    notify({ text: say('solve.linkRows', { rows: list('and', lost), cause: faults[0].cause }) });
  }

  change(work: (solving: Solving) => void): void {
    const before = this.solving.problem;
    work(this.solving);
    if (this.solving.problem !== before) this.#show();
  }

  /** Loads a row into the form or, with undefined, the solver's suggestion. */
  edit(row: number | undefined): void {
    const { rules, clues } = this.solving.problem;
    const clue = row === undefined ? undefined : clues[row - 1];
    this.editing = row;
    this.notes = withCode(blankNotes(rules), clue?.guess ?? this.#suggestion);
    this.row = { feedback: clue };
    this.#host.requestUpdate();
  }

  async prove(isWanted: boolean): Promise<void> {
    const { position, solving } = this;
    this.isProving = isWanted && solving.problem.clues.length > 0;
    this.proof = undefined;
    // The answer that is on its way leads here again.
    if (!position) return this.#host.requestUpdate();
    if (!this.isProving) return this.coach.drop();
    await this.coach.ask(
      (coach) => solving.prove(position, coach),
      (proof) => (this.proof = proof),
    );
  }

  get #suggestion(): Code {
    return this.position?.kind === 'open' ? this.position.advice.best : [];
  }

  #show(): void {
    const { problem } = this.solving;
    const { board, rows } = writeProblem(problem);
    this.position = this.proof = undefined;
    this.edit(undefined);
    keepPlace(null, linkTo({ view: 'solver', board, rows }));
    void this.coach.ask(
      (coach) => coach.consult(problem.rules, problem.clues),
      (position) => {
        this.position = position;
        // A guess that the player has begun meanwhile is theirs to keep.
        if (this.notes.draft.every((peg) => peg === null)) this.notes = withCode(this.notes, this.#suggestion);
        void this.prove(this.isProving);
      },
    );
  }
}
