import { InputError, type Code, type Rules } from '@codebreaker/engine';
import { isOver, type Objection, type PuzzleOutcome, type PuzzleSession } from '@codebreaker/referee';
import type { Explanation } from '@codebreaker/solver';
import type { Notes } from '@codebreaker/storage';
import type { ReactiveControllerHost } from 'lit';
import { withMarks, type RuledOut } from '../board/marks.ts';
import { notify } from '../shell/notices.ts';
import { askToKeepData } from '../shell/store.ts';
import { puzzleLink, wishInAddress } from './address.ts';
import { puzzles } from './referee.ts';

export type Change = 'objection' | 'hint' | 'ended' | 'proof' | 'again';

interface Host extends ReactiveControllerHost {
  puzzleChanged(change: Change): void;
}

/** The puzzle on screen, and what its player was last told. The address holds the puzzle. */
export class PuzzleController {
  readonly #host: Host;
  session: PuzzleSession | undefined;
  /** Why there is no puzzle. It is empty where the coach has already said so. */
  failure: string | undefined;
  /** The board that the address asked for, if any. */
  board: Rules | undefined;
  objection: Objection | undefined;
  proof: Explanation | undefined;
  isThinking = false;
  /** The session whose ending has been shown. */
  #ended: PuzzleSession | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  async openAddress(): Promise<void> {
    try {
      const wish = wishInAddress();
      if (wish.kind === 'made') this.board = wish.rules;
      this.session = await puzzles.open(wish);
      history.replaceState(null, '', puzzleLink(this.session.puzzle));
      if (this.session.puzzle.status === 'given-up') void this.#ask(() => this.#prove());
    } catch (error) {
      this.failure = error instanceof InputError ? error.message : '';
    }
    this.#host.requestUpdate();
  }

  catchUp(): void {
    const { session } = this;
    if (!session) return;
    const wasOver = isOver(session.puzzle);
    session.catchUp();
    this.#host.requestUpdate();
    if (!wasOver && isOver(session.puzzle)) this.#host.puzzleChanged('ended');
  }

  takeNotes(notes: Notes): void {
    this.session!.keepNotes(notes);
    this.#noteChange();
  }

  mark(ruledOut: RuledOut): void {
    const { puzzle, notes } = this.session!;
    this.takeNotes(withMarks(puzzle.rules, notes, ruledOut));
  }

  undo(): void {
    this.session!.undo();
    this.#noteChange();
  }

  answer(code: Code): Promise<void> {
    return this.#move((session) => session.answer(code));
  }

  hint(): Promise<void> {
    return this.#ask(() => this.#move((session) => session.hint()));
  }

  giveUp(): Promise<void> {
    return this.#ask(() => this.#move((session) => session.giveUp()));
  }

  showProof(): Promise<void> {
    return this.#ask(async () => {
      await this.#prove();
      this.#host.puzzleChanged('proof');
    });
  }

  playAgain(): void {
    this.session = this.session!.again();
    this.objection = this.proof = undefined;
    this.#host.puzzleChanged('again');
  }

  async #prove(): Promise<void> {
    const { session } = this;
    const proof = await session!.proof();
    if (session === this.session) this.proof = proof;
  }

  /** An objection stays while notes are taken from it, and goes with the answer that it was made to. */
  #noteChange(): void {
    if (String(this.objection?.code) !== String(this.session!.notes.draft)) this.objection = undefined;
    this.#host.requestUpdate();
  }

  async #move(make: (session: PuzzleSession) => Promise<PuzzleOutcome>): Promise<void> {
    const session = this.session!;
    const { hadEnded, objection } = await make(session);
    // An answer does not wait for the coach, so it may have ended the puzzle since this move was asked for.
    if (session === this.#ended) return;
    this.objection = objection;
    if (!isOver(session.puzzle)) return this.#host.puzzleChanged(objection ? 'objection' : 'hint');
    this.#ended = session;
    if (hadEnded) notify({ text: 'This puzzle had already ended in another tab.' });
    askToKeepData();
    const isGivenUp = session.puzzle.status === 'given-up' && !hadEnded;
    if (isGivenUp) await this.#prove();
    this.#host.puzzleChanged(isGivenUp ? 'proof' : 'ended');
  }

  /** One question at a time, so that an impatient second press costs no second hint. */
  async #ask(work: () => Promise<void>): Promise<void> {
    if (this.isThinking) return;
    this.isThinking = true;
    this.#host.requestUpdate();
    // The coach has told the player of its own failure.
    await work().catch(console.error);
    this.isThinking = false;
    this.#host.requestUpdate();
  }
}
