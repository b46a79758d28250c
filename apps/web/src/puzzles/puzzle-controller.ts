import { InputError, type Code, type Rules } from '@codebreaker/engine';
import { say } from '@codebreaker/messages';
import type { Objection, PuzzleMove, PuzzleState } from '@codebreaker/referee';
import { placedBy, ruledOutBy } from '@codebreaker/referee/drawing/claims';
import { followGrid, ruledOutOf } from '@codebreaker/referee/drawing/grid';
import { drawingOf, withColorsOut, type Drawing } from '@codebreaker/referee/drawing/marks';
import type { Explanation } from '@codebreaker/solver/coach';
import type { Notes } from '@codebreaker/storage';
import { keepPlace } from '../links/navigation.ts';
import { notify } from '../services/notices.ts';
import { puzzleLink, requestInAddress } from '../links/puzzle-links.ts';
import { SessionController, type Change } from '../shell/session-controller.ts';
import { training } from '../services/training.ts';

/** What has come on screen. */
export type Shown = 'objection' | 'hint' | 'ended' | 'proof' | 'again';

interface View {
  puzzleChanged(shown: Shown): void;
}

/** What a puzzle's player was last told. The address holds the puzzle. */
export class PuzzleController extends SessionController<PuzzleState, PuzzleMove, View> {
  /** Why there is no puzzle. It is empty where the coach has already said so. */
  failure: string | undefined;
  /** The board that the address asked for, if any. */
  board: Rules | undefined;
  objection: Objection | undefined;
  proof: Explanation | undefined;

  get isAllTold(): boolean {
    const { hints, coaching } = this.session!;
    return hints.at(-1)?.kind === 'done' || !placedBy(this.state.rules, coaching.told).includes(null);
  }

  /** What to draw on the rows while the puzzle is open. */
  get drawing(): Drawing {
    const { state, objection } = this;
    if (objection) return objection.step ? drawingOf(objection.step) : { marked: objection.rows };
    const { coaching, notebook } = this.session!;
    const proved = ruledOutBy(state.rules, coaching.told);
    return withColorsOut(state, coaching.slide?.drawing ?? {}, notebook.ruledOut, proved);
  }

  async openAddress(): Promise<void> {
    try {
      const request = requestInAddress();
      if (request.kind === 'made') this.board = request.rules;
      this.show(await training.puzzles.open(request));
      keepPlace(null, puzzleLink(this.state));
      if (this.state.status === 'given-up') this.proof = await training.puzzles.proof(this.state);
    } catch (error) {
      this.failure = error instanceof InputError ? error.message : '';
    }
    this.host.requestUpdate();
  }

  override takeNotes(notes: Notes): void {
    super.takeNotes(notes);
    this.#dropObjection();
  }

  mark(notes: Notes): void {
    const { rules } = this.state;
    const draft = followGrid(rules, notes.draft, this.session!.notebook.ruledOut, ruledOutOf(rules, notes));
    this.takeNotes({ ...notes, draft });
  }

  undo(): void {
    this.session!.notebook.undo();
    this.#dropObjection();
  }

  /** An objection hides the step of a supposition that the player had come to, so that is shown again first. */
  goOn(): void {
    if (!this.objection || this.session!.coaching.next !== 'step') return void this.hint();
    this.objection = undefined;
    this.host.puzzleChanged('hint');
  }

  answer(code: Code): Promise<void> {
    return this.press(code, async (session) => {
      const outcome = await session.play({ kind: 'answer', code });
      this.objection = session.isOver ? undefined : await training.puzzles.objectionTo(session.state, code);
      return outcome;
    });
  }

  /** Gives up first, unless the puzzle is over. */
  showProof(): Promise<void> {
    return this.press('proof', async (session) => {
      const outcome = session.isOver ? {} : await session.play({ kind: 'give-up' });
      const proof = await training.puzzles.proof(session.state);
      if (session === this.session) this.proof = proof;
      return outcome;
    });
  }

  playAgain(): void {
    this.objection = this.proof = undefined;
    this.show(training.puzzles.again(this.state));
    this.host.puzzleChanged('again');
  }

  protected changed({ kind, hint, result, news }: Change): void {
    if (hint) this.objection = undefined;
    if (result === 'ended' && news) notify({ text: say('game.endedElsewhere') });
    if (kind === 'opened' || result === 'stale') return;
    if (this.session!.isOver) this.host.puzzleChanged(this.proof ? 'proof' : 'ended');
    else if (hint || (result && this.objection)) this.host.puzzleChanged(hint ? 'hint' : 'objection');
  }

  /** An objection stays while notes are taken from it, and goes with the answer that it was made to. */
  #dropObjection(): void {
    if (String(this.objection?.code) !== String(this.notes.draft)) this.objection = undefined;
    this.host.requestUpdate();
  }
}
