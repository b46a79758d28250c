import { formatPhrase, nameBoard, parseBoard, type Code, type Rules } from '@codebreaker/engine';
import { describeAttempt, isOver, sharePuzzle, type Path, type PuzzleSession } from '@codebreaker/referee';
import type { Notes } from '@codebreaker/storage';
import { html, LitElement, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { countsOf } from '../board/claims.ts';
import type { RuledOut } from '../board/marks.ts';
import '../board/notes-grid.ts';
import '../proof/proof-stepper.ts';
import { markCurrentView } from '../shell/navigation.ts';
import { onStoredElsewhere } from '../shell/store.ts';
import { askFirst } from '../ui/confirm.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { dialogStyles, showModal, titledDialog } from '../ui/dialog.ts';
import { chevronIcon } from '../ui/icons.ts';
import { errorLine } from '../ui/messages.ts';
import '../ui/share.ts';
import { wide } from '../ui/wide.ts';
import { absolutePuzzleLink, PUZZLES_LINK } from './address.ts';
import './answer-form.ts';
import './level-choices.ts';
import { linkStyles } from '../ui/links.styles.ts';
import { introduction, puzzleCoach } from './puzzle-coach.ts';
import { PuzzleController, type Change } from './puzzle-controller.ts';
import { puzzleResult } from './puzzle-result.ts';
import { puzzleStyles } from './puzzle-view.styles.ts';
import { puzzles } from './referee.ts';
import { citedRows, puzzleRows, rowStyles } from './rows.ts';

/** With more, a column for what the hints have counted would leave the cells too narrow for a finger. */
const MAX_PEGS_WITH_COUNTS = 5;

/** What each change brings into view. */
const NEWS: Record<Change, string> = {
  objection: '.objection',
  hint: '.coaching',
  ended: '.result',
  proof: '.coach',
  again: '.card',
};

@customElement('cb-puzzle-view')
export class PuzzleView extends LitElement {
  static override styles = [controlStyles, dialogStyles, rowStyles, linkStyles, puzzleStyles];

  @state() private isSharing = false;
  /** The rows that the proof's step reads. */
  @state() private litRows?: readonly number[];
  /** The board that another puzzle would be on. */
  @state() private picked?: Rules;
  @query('dialog') private dialog!: HTMLDialogElement;
  readonly #play = new PuzzleController(this);
  #path: Path = puzzles.path();
  #announcement = '';

  override connectedCallback(): void {
    super.connectedCallback();
    markCurrentView('puzzles');
    void this.#play.openAddress();
    onStoredElsewhere(() => this.#play.catchUp());
    wide.addEventListener('change', () => this.requestUpdate());
  }

  puzzleChanged(change: Change): void {
    const { session, objection } = this.#play;
    const { puzzle, hints } = session!;
    this.isSharing = false;
    this.litRows = undefined;
    if (isOver(puzzle)) this.#path = puzzles.path();
    const hint = change === 'hint' ? formatPhrase(puzzle.rules, hints.at(-1)!.text) : '';
    this.#announcement = isOver(puzzle) ? `You ${describeAttempt(puzzle)}.` : (objection?.text ?? hint);
    void this.#reveal(change);
  }

  /** After an objection or a hint the focus stays where it is. Any other change takes away what had it. */
  async #reveal(change: Change): Promise<void> {
    this.requestUpdate();
    // The elements inside draw themselves after this one.
    await new Promise(requestAnimationFrame);
    const find = (selector: string) => this.renderRoot.querySelector<HTMLElement>(selector);
    const next = { ended: '.result a', proof: 'cb-proof-stepper', again: 'cb-answer-form' }[change as string];
    if (next) find(next)?.focus({ preventScroll: true });
    find(NEWS[change])?.scrollIntoView({ block: 'nearest' });
  }

  async #giveUp(): Promise<void> {
    if (await askFirst('Give up, and see the proof?', 'Yes, give up', 'Keep trying')) await this.#play.giveUp();
  }

  async #share(): Promise<void> {
    this.isSharing = !this.isSharing;
    await new Promise(requestAnimationFrame);
    this.renderRoot.querySelector('cb-share')?.scrollIntoView({ block: 'nearest' });
  }

  override render() {
    const { session, failure, objection } = this.#play;
    if (!session)
      return failure === undefined
        ? html`<p class="muted" role="status">Setting out the puzzle…</p>`
        : this.#renderFailure(failure);
    const { puzzle } = session;
    const isPlaying = !isOver(puzzle);
    const answer = puzzle.status === 'solved' ? puzzle.tries.at(-1) : this.#play.proof?.codes[0];
    const lit = isPlaying ? (objection ?? session.hints.at(-1))?.rows : this.litRows;
    return html`<div class="columns">
      <section class="card" aria-label="Puzzle">
        ${this.#renderHeading(session)} ${isPlaying && this.#isNewcomer ? introduction(puzzle.rules) : nothing}
        ${puzzleRows(puzzle, lit)} ${isPlaying ? this.#renderForm(session) : puzzleResult(puzzle, this.#path, answer)}
        <p class="unseen" role="status">${this.#announcement}</p>
      </section>
      <section class="card coach" aria-labelledby="coach">
        <h2 id="coach">${isPlaying ? 'Coach' : 'The proof'}</h2>
        ${isPlaying ? this.#renderCoach(session) : this.#renderProof(session)} ${this.#renderFooter(session)}
      </section>
    </div>`;
  }

  /** On a phone the coach is below the screen, so the first puzzle says above its rows what is asked. */
  get #isNewcomer(): boolean {
    return this.#path.levels.every(({ finished }) => finished === 0);
  }

  #renderFailure(failure: string) {
    return html`<div class="columns">
      <section class="card" aria-labelledby="title">
        <h2 id="title">That puzzle cannot be opened</h2>
        ${errorLine(failure)} ${this.#renderChoices(this.#play.board ?? parseBoard('classic'))}
      </section>
    </div>`;
  }

  #renderChoices(rules: Rules) {
    return html`<cb-level-choices
        .rules=${this.picked ?? rules}
        .levels=${this.#path.levels}
        @pick=${({ detail }: CustomEvent<Rules>) => (this.picked = detail)}
      ></cb-level-choices>
      <a class="button" href=${PUZZLES_LINK}>Lessons and more puzzles</a>`;
  }

  #renderHeading({ puzzle: { daily, level, rules, tries, status, wasSeen } }: PuzzleSession) {
    const isOpen = !isOver({ status });
    return html`<div class="spread heading">
        <button
          class="quiet"
          aria-haspopup="dialog"
          title="Choose another puzzle"
          @click=${() => showModal(this.dialog)}
        >
          Level ${level} · ${daily ? `daily ${daily}` : nameBoard(rules)} ${chevronIcon}
        </button>
        <p class="muted">${!isOpen ? nothing : tries.length > 0 ? `Try ${tries.length + 1}` : 'One code fits'}</p>
      </div>
      ${isOpen && wasSeen ? html`<p class="inset">You have seen this answer before, so solving it counts for nothing.</p>` : nothing}
      ${titledDialog('Another puzzle', this.#renderChoices(rules))}`;
  }

  #renderForm({ puzzle, notes, hints, canUndo }: PuzzleSession) {
    const play = this.#play;
    const { objection } = play;
    const hint = objection ? undefined : hints.at(-1);
    const told = hints.flatMap(({ told = [] }) => told);
    return html`<cb-answer-form
        name="Your answer"
        label="Check"
        .rules=${puzzle.rules}
        .notes=${notes}
        @notes=${({ detail }: CustomEvent<Notes>) => play.takeNotes(detail)}
        @guess=${({ detail }: CustomEvent<Code>) => play.answer(detail)}
      >
        <cb-notes-grid
          .rules=${puzzle.rules}
          .ruledOut=${notes.ruledOut ?? []}
          .counts=${puzzle.rules.pegs <= MAX_PEGS_WITH_COUNTS ? countsOf(puzzle.rules, told) : undefined}
          .step=${hint?.step}
          .doubted=${hint?.notes}
          @ruled-out=${({ detail }: CustomEvent<RuledOut>) => play.mark(detail)}
        ></cb-notes-grid>
        <button slot="action" class="undo" aria-disabled=${!canUndo} @click=${() => play.undo()}>Undo</button>
      </cb-answer-form>
      ${
        objection &&
        html`<div class="inset stack objection">
          <p>${objection.text}</p>
          ${citedRows(puzzle, objection.rows)}
        </div>`
      }`;
  }

  #renderCoach(session: PuzzleSession) {
    const play = this.#play;
    const lesson = this.#path.lessons.find(({ id }) => id === session.puzzle.drill);
    // Beside the rows, the coach has room for more than its latest hint.
    const room = wide.matches ? 4 : 1;
    return puzzleCoach({
      session,
      lesson,
      room,
      introduces: !this.#isNewcomer,
      isThinking: play.isThinking,
      ask: () => void play.hint(),
    });
  }

  #renderProof({ puzzle }: PuzzleSession) {
    const { proof, isThinking } = this.#play;
    if (!proof) {
      return html`<button @click=${() => this.#play.showProof()}>
        ${isThinking ? 'Thinking…' : 'Walk through the proof'}
      </button>`;
    }
    return html`<cb-proof-stepper
      .rules=${puzzle.rules}
      .clues=${puzzle.clues}
      .proof=${proof}
      @rows=${({ detail }: CustomEvent<number[]>) => (this.litRows = detail)}
    ></cb-proof-stepper>`;
  }

  #renderFooter({ puzzle, firstAttempt }: PuzzleSession) {
    const text = sharePuzzle(firstAttempt ?? puzzle, absolutePuzzleLink(puzzle));
    const [label, act] = isOver(puzzle)
      ? ['Play it again', () => this.#play.playAgain()]
      : ['Give up', () => this.#giveUp()];
    return html`<div class="spread footer">
        <button class="quiet" @click=${act}>${label}</button>
        <button class="quiet" aria-expanded=${this.isSharing} @click=${this.#share}>Share</button>
      </div>
      ${this.isSharing ? html`<cb-share noun="Puzzle" .text=${text} .gameId=${puzzle.id}></cb-share>` : nothing}`;
  }
}
