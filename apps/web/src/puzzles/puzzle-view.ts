import { parseBoard, type Code, type Rules } from '@codebreaker/engine';
import { nameBoard } from '@codebreaker/engine/words/board';
import { list, say, textOf } from '@codebreaker/messages';
import { describeAttempt, isOver, pathOf, sharePuzzle, type Path, type PuzzleSession } from '@codebreaker/referee';
import { countsOf } from '@codebreaker/referee/drawing/claims';
import { slidesOfProof, wordsOfSlide } from '@codebreaker/referee/drawing/slides';
import type { Notes } from '@codebreaker/storage';
import { nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { gameStyles } from '../board/game.styles.ts';
import '../board/guess-form.ts';
import { guessTable, guessTableStyles } from '../board/guess-table.ts';
import '../board/notes-grid.ts';
import { stepStyles } from '../coach/step-text.ts';
import '../coach/stepper.ts';
import { training } from '../services/training.ts';
import { askFirst } from '../ui/confirm.ts';
import { showModal, titledDialog } from '../ui/dialog.ts';
import { html } from '../ui/html.ts';
import { errorLine } from '../ui/messages.ts';
import '../ui/share.ts';
import { absolutePuzzleLink, PUZZLES_LINK } from '../links/puzzle-links.ts';
import { chooser } from '../shell/board-picker.ts';
import '../shell/level-choices.ts';
import { Component } from '../ui/component.ts';
import { coachNotes, drillHeading, hintButton, introduction, latestWord } from './puzzle-coach.ts';
import { PuzzleController, type Shown } from './puzzle-controller.ts';
import { puzzleResult } from './puzzle-result.ts';
import { puzzleStyles } from './puzzle-view.styles.ts';

/** With more, a column for what the hints have counted would leave the cells too narrow for a finger. */
const MAX_PEGS_WITH_COUNTS = 5;
/** More would leave a phone no room for the notes beneath them. */
const MAX_ROWS_KEPT_IN_VIEW = 6;

/** What each change brings into view, in turn: where it cannot all be seen at once, the last matters most. */
const NEWS: Record<Shown, string[]> = {
  objection: ['cb-guess-form', '.tray', '.objection'],
  hint: ['cb-guess-form', '.tray', 'cb-slide'],
  ended: ['.result'],
  proof: ['.heading'],
  again: ['.heading'],
};

@customElement('cb-puzzle-view')
export class PuzzleView extends Component {
  static override styles = [guessTableStyles, stepStyles, gameStyles, puzzleStyles];

  @state() private isSharing = false;

  @query('dialog') private dialog!: HTMLDialogElement;
  readonly #play: PuzzleController = new PuzzleController(this);
  #path: Path = pathOf(training.puzzles.all());
  #announcement = '';

  override connectedCallback(): void {
    super.connectedCallback();
    void this.#play.openAddress();
  }

  puzzleChanged(change: Shown): void {
    const { session, objection } = this.#play;
    const { state: puzzle, coaching } = session!;
    this.isSharing = false;
    if (isOver(puzzle)) this.#path = pathOf(training.puzzles.all());
    const hint = change === 'hint' ? wordsOfSlide(coaching.slide!) : '';
    this.#announcement = textOf(isOver(puzzle) ? describeAttempt(puzzle) : (objection?.text ?? hint));
    void this.#reveal(change);
  }

  /** After an objection, or any hint but the last, the focus stays where it is. Any other change takes away what had it. */
  async #reveal(change: Shown): Promise<void> {
    this.requestUpdate();
    // The elements inside draw themselves after this one.
    await new Promise(requestAnimationFrame);
    const form = change === 'again' || (change === 'hint' && this.#play.isAllTold);
    const next = form ? 'cb-guess-form' : { ended: 'cb-next', proof: 'cb-stepper' }[change as string];
    if (next) this.find(next)?.focus({ preventScroll: true });
    for (const selector of NEWS[change]) this.find(selector)?.scrollIntoView({ block: 'nearest' });
  }

  async #giveUp(): Promise<void> {
    if (await askFirst(say('puzzle.giveUp'), say('game.yesGiveUp'))) await this.#play.showProof();
  }

  async #share(): Promise<void> {
    this.isSharing = !this.isSharing;
    await new Promise(requestAnimationFrame);
    this.find('cb-share')?.scrollIntoView({ block: 'nearest' });
  }

  /** A note that takes the focus has to stop short of rows that stay put. */
  override updated(): void {
    this.style.setProperty('--covered', `${this.find('.tray')?.clientHeight ?? 0}px`);
  }

  override render() {
    const { session, failure } = this.#play;
    if (!session)
      return failure === undefined
        ? html`<p class="muted" role="status">${say('common.thinking')}</p>`
        : this.#renderFailure(failure);
    const [board, aside] = session.isOver ? this.#renderOver(session) : this.#renderOpen(session);
    const isJoined = !session.isOver && session.state.clues.length <= MAX_ROWS_KEPT_IN_VIEW;
    return html`<div class="columns ${isJoined ? 'joined' : ''}">
      <section class="card puzzle" aria-label=${say('puzzle.title')}>
        ${this.#renderHeading(session)} ${drillHeading(session.state, this.#path)} ${board}
        <p class="unseen" role="status">${this.#announcement}</p>
      </section>
      <section class="card" aria-label=${session.isOver ? say('puzzle.result') : say('game.notes')}>
        ${aside} ${this.#renderFooter(session)}
      </section>
    </div>`;
  }

  #renderFailure(failure: string) {
    return html`<div class="columns">
      <section class="card" aria-labelledby="title">
        <h2 id="title">${say('puzzle.cannotOpen')}</h2>
        ${errorLine(failure)} ${this.#renderChoices(this.#play.board ?? parseBoard('classic'))}
      </section>
    </div>`;
  }

  #renderChoices(rules: Rules) {
    return html`<cb-level-choices .rules=${rules} .levels=${this.#path.levels} fresh></cb-level-choices>
      <a class="button" href=${PUZZLES_LINK}>${say('puzzle.more')}</a>`;
  }

  #renderHeading({ state: { daily, level, rules, tries, status, wasSeen } }: PuzzleSession) {
    const isOpen = !isOver({ status });
    const name = list('dots', [
      say('puzzle.level', { level }),
      daily ? say('common.daily', { date: daily }) : nameBoard(rules),
    ]);
    return html`<div class="beside heading">
        ${chooser(say('puzzle.choose'), name, () => showModal(this.dialog))}
        <p class="muted">${isOpen ? say('puzzle.try', { number: tries.length + 1 }) : nothing}</p>
      </div>
      ${isOpen && wasSeen ? html`<p class="inset">${say('puzzle.seen')}</p>` : nothing}
      ${titledDialog(say('puzzle.choose'), this.#renderChoices(rules))}`;
  }

  #renderOpen(session: PuzzleSession) {
    const play = this.#play;
    const { state: puzzle, hints, notebook } = session;
    const { rules } = puzzle;
    // A first puzzle says first what is asked, until a hint needs the room.
    const isIntroduced = hints.length === 0 && this.#path.levels.every(({ finished }) => finished === 0);
    const lesson = this.#path.lessons.find(({ id }) => id === puzzle.drill);
    const board = html`${isIntroduced ? introduction(rules) : nothing}
      <cb-guess-form
        class="loose"
        .name=${say('puzzle.yourAnswer')}
        .label=${say('puzzle.check')}
        .rules=${rules}
        .notes=${notebook.notes}
        @notes=${({ detail }: CustomEvent<Notes>) => play.takeNotes(detail)}
        @guess=${({ detail }: CustomEvent<Code>) => play.answer(detail)}
      >
        ${latestWord(play)} ${hintButton(play)}
      </cb-guess-form>
      ${guessTable(rules, puzzle.clues, { name: say('puzzle.rows'), ...play.drawing })}`;
    const aside = html`<div class="stack notes">
        <cb-notes-grid
          .rules=${rules}
          .notes=${notebook.notes}
          .counts=${rules.pegs <= MAX_PEGS_WITH_COUNTS ? countsOf(rules, session.coaching.told) : undefined}
          .step=${play.objection || session.coaching.next === 'step' ? undefined : session.coaching.slide?.step}
          .doubted=${session.doubted}
          @notes=${({ detail }: CustomEvent<Notes>) => play.mark(detail)}
        ></cb-notes-grid>
        <button class="undo" aria-disabled=${!notebook.canUndo} @click=${() => play.undo()}>
          ${say('puzzle.undo')}
        </button>
      </div>
      ${isIntroduced ? nothing : introduction(rules)} ${coachNotes(session, lesson)}`;
    return [board, aside];
  }

  /** The result makes way for the proof. */
  #renderOver({ state: puzzle }: PuzzleSession) {
    const { proof, isThinking } = this.#play;
    const result = puzzleResult(puzzle, this.#path, puzzle.status === 'solved' ? puzzle.tries.at(-1) : proof?.codes[0]);
    const offer = html`<button @click=${() => this.#play.showProof()}>
      ${isThinking ? say('common.thinking') : say('puzzle.seeProof')}
    </button>`;
    if (!proof) return [html`${result} ${guessTable(puzzle.rules, puzzle.clues, { name: say('puzzle.rows') })}`, offer];
    return [html`<cb-stepper .slides=${slidesOfProof(puzzle, proof)}></cb-stepper>`, result];
  }

  #renderFooter({ state: puzzle }: PuzzleSession) {
    const text = textOf(sharePuzzle(puzzle.firstAttempt ?? puzzle, absolutePuzzleLink(puzzle)));
    const act = () => (isOver(puzzle) ? this.#play.playAgain() : this.#giveUp());
    return html`<div class="spread footer">
        <button class="quiet" @click=${act}>${isOver(puzzle) ? say('puzzle.again') : say('game.giveUp')}</button>
        <button class="quiet" aria-expanded=${this.isSharing} @click=${this.#share}>${say('results.share')}</button>
      </div>
      ${this.isSharing ? html`<cb-share .text=${text} .gameId=${puzzle.id}></cb-share>` : nothing}`;
  }
}
