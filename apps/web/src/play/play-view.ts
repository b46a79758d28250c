import {
  describeFeedback,
  describeGame,
  describeOutcome,
  formatPhrase,
  type Code,
  type Game,
} from '@codebreaker/engine';
import type { Ask, Outcome, Referee, Session, Wish } from '@codebreaker/referee';
import type { Notes } from '@codebreaker/storage';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { withCode } from '../board/draft.ts';
import '../board/guess-form.ts';
import { guessTable, guessTableStyles } from '../board/guess-table.ts';
import { nameCode, pegStyles } from '../board/peg.ts';
import { markCurrentView } from '../shell/navigation.ts';
import { onNewDay } from '../shell/new-day.ts';
import { notify } from '../shell/notices.ts';
import { askToKeepData, choices, onStoredElsewhere, referee } from '../shell/store.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { copyIcon } from '../ui/icons.ts';
import { complaintOf } from '../ui/messages.ts';
import { showBelow } from '../ui/reveal.ts';
import { bookmarkInAddress, putInAddress, wishInAddress } from './address.ts';
import type { CoachCard } from './coach-card.ts';
import './friends.ts';
import { GameController, type Change } from './game-controller.ts';
import { heading } from './heading.ts';
import type { NotesCard } from './notes-card.ts';
import { helpCard, hintCaption, introduction, recordCard, sideCard, waitingCard } from './play-cards.ts';
import { playStyles } from './play-view.styles.ts';
import { RecordController } from './record-controller.ts';

/** Where there are two columns, the coach and the notes stand beside the rows. */
const wide = matchMedia('(min-width: 54rem)');

const load = {
  coach: () => import('./coach-card.ts'),
  daily: () => import('../daily/daily-card.ts'),
  ending: () => import('./ending.ts'),
  notes: () => import('./notes-card.ts'),
};

@customElement('cb-play-view')
export class PlayView extends LitElement {
  static override styles = [controlStyles, pegStyles, guessTableStyles, playStyles];

  @query('cb-guess-form, cb-result') private stage?: LitElement;
  @query('cb-coach-card') private coachCard?: CoachCard;
  @query('cb-notes-card') private notesCard?: NotesCard;
  @state() private areNotesOpen = false;

  readonly #record = new RecordController(this, this.referee, choices);
  readonly #games: GameController = new GameController(this, this.referee, choices);
  #announcement = '';

  /** The dodger's view has a referee, an address, an introduction and cards of its own. */
  protected get referee(): Referee {
    return referee;
  }

  protected showAddress(session: Session): void {
    putInAddress(session, choices.board());
  }

  protected renderIntroduction(game: Game, forfeited: Game | undefined): TemplateResult {
    return introduction(game, forfeited);
  }

  protected renderCards({ rules }: Game, help: unknown): TemplateResult {
    return html`${recordCard(rules, this.#record.record)} ${help}
      <cb-friends .rules=${rules} @request=${this.#open}></cb-friends>`;
  }

  #open({ detail }: CustomEvent<Wish>): void {
    this.#games.open(detail);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    let wish: Wish = { origin: 'random', rules: choices.board() };
    const complaint = complaintOf(() => (wish = wishInAddress() ?? wish));
    if (complaint) notify({ text: `That link does not work, so here is your usual game. ${complaint}` });
    this.#games.show(this.referee.open(wish, bookmarkInAddress()));

    onStoredElsewhere(() => this.#catchUp(true));
    onNewDay(() => this.#catchUp(false));
    wide.addEventListener('change', () => this.requestUpdate());
  }

  #catchUp(withNotes: boolean): void {
    this.#games.catchUp({ withNotes });
    this.#refresh();
  }

  #refresh(change?: Change): void {
    const { game, session } = this.#games;
    this.showAddress(session);
    markCurrentView(game.daily ? 'daily' : 'play');
    this.#record.load(game.rules, change?.kind === 'moved' ? change.record : undefined);
  }

  gameChanged(change: Change): void {
    const { game } = this.#games;
    const [isNew, isOver, last] = [change.kind === 'opened', game.status !== 'playing', game.clues.at(-1)];
    this.#refresh(change);
    if (isOver && last) askToKeepData();
    if (isNew) this.areNotesOpen = Boolean(this.#games.notes.ruledOut?.flat().length);

    if (isNew) this.#announcement = this.hasUpdated ? `Now playing ${describeGame(game)}.` : '';
    else if (change.kind === 'moved' && change.hint) this.#announcement = formatPhrase(game.rules, change.hint.text);
    else if (last)
      this.#announcement = `Row ${game.clues.length}: ${nameCode(game.rules, last.guess)}. ${describeFeedback(last)}.`;
    // The focus goes past the result to what comes next, so a screen reader is told of it here.
    if (isOver && !isNew) this.#announcement += ` Game over: ${describeOutcome(game)}.`;
    if (this.hasUpdated && (isNew || isOver)) void this.#focusStage();
    else if (change.kind === 'moved') void this.#showNews(change);
  }

  async #confirm(question: string, yes: string): Promise<boolean> {
    return (await load.ending()).askFirst(question, yes, 'Keep playing');
  }

  async #giveUp(): Promise<void> {
    const { clues, daily } = this.#games.game;
    const hasNothingToLose = clues.length === 0 && !daily;
    if (hasNothingToLose || (await this.#confirm('Give up, and see the code?', 'Yes, give up')))
      await this.#games.giveUp();
  }

  async #newGame(): Promise<void> {
    const confirm = () => this.#confirm('Start a new game? This one will count as given up.', 'Yes, start a new game');
    if (!this.referee.wouldForfeit(this.#games.game) || (await confirm())) await this.#games.newGame();
  }

  async #toggleNotes(): Promise<void> {
    this.areNotesOpen = !this.areNotesOpen;
    if (!this.areNotesOpen) return this.stage?.focus();
    await Promise.all([load.notes(), this.updateComplete]);
    await this.notesCard?.reveal();
  }

  /** The control that had the focus may be gone, and the player may have been far down the page. */
  async #focusStage(): Promise<void> {
    this.requestUpdate();
    await Promise.all([this.updateComplete, this.#games.game.status === 'playing' || load.ending()]);
    await this.stage?.updateComplete;
    scrollTo({ top: 0 });
    this.stage?.focus();
  }

  /** Shows each new row, hint and warning, which could land under the form or below the screen. */
  async #showNews({ hint, warning }: Outcome): Promise<void> {
    this.requestUpdate();
    await Promise.all([this.updateComplete, hint && load.coach()]);
    const latest = hint
      ? await this.coachCard?.newest()
      : this.renderRoot.querySelector<HTMLElement>('.advice > :last-child, tbody tr');
    if (latest) showBelow(this.stage!, latest);
    if (warning) this.stage!.focus();
  }

  override willUpdate(): void {
    const { game, session, notes } = this.#games;
    const isUnderWay = game.status !== 'playing' || game.clues.length > 0 || notes.draft.some((peg) => peg !== null);
    const needs = {
      coach: session.hints.length > 0,
      daily: game.daily,
      ending: isUnderWay || this.#record.claim,
      notes: this.areNotesOpen,
    };
    // main.ts tells the player of a part that cannot be loaded.
    for (const part of Object.keys(load) as (keyof typeof load)[]) if (needs[part]) load[part]().catch(() => {});
  }

  #copyRow(row: number): void {
    const { game, notes } = this.#games;
    this.#games.takeNotes(withCode(notes, game.clues[row - 1]!.guess));
    this.#announcement = `Row ${row} copied.`;
    this.stage?.focus();
  }

  override render() {
    const { game, session, warning } = this.#games;
    const { claim } = this.#record;
    const cited = (warning?.steps[0] ?? this.#games.currentHint)?.rows;
    const isPlaying = game.status === 'playing';
    const copy = {
      label: (row: number) => `Copy row ${row}`,
      icon: copyIcon,
      run: (row: number) => this.#copyRow(row),
    };
    const help = isPlaying ? helpCard(game.rules, this.#games.warns, (warns) => this.#games.setWarns(warns)) : nothing;
    const daily = game.daily
      ? html`<cb-daily-card .game=${game} .compact=${!wide.matches} @request=${this.#open}></cb-daily-card>`
      : nothing;
    return html`<div class="columns">
      ${wide.matches ? nothing : daily}
      <section class="card" aria-label="Game">
        ${heading(session, this.#record.record, (rules) => this.#games.pickBoard(rules))}
        ${isPlaying ? this.#renderForm(game) : this.#renderResult(game)}
        ${guessTable(game.rules, game.clues, { action: isPlaying ? copy : undefined, marked: cited })}
        ${isPlaying && !wide.matches ? this.#renderNotes() : nothing} ${isPlaying ? this.#renderFooter(game) : nothing}
        <p class="unseen" role="status">${this.#announcement}</p>
      </section>
      <div class="stack">
        ${isPlaying && wide.matches ? [this.#renderCoach(), this.#renderNotes()] : nothing}
        ${wide.matches ? daily : nothing}
        ${claim && !claim.isNamed && claim.gameId !== game.id ? html`<cb-unnamed-card .claim=${claim} .naming=${this.#naming}></cb-unnamed-card>` : nothing}
        ${isPlaying || game.clues.length === 0 ? nothing : this.#renderReview(game)}
        ${waitingCard(this.#games.waiting, (other) => this.#games.show(this.referee.resume(other)))}
        ${this.renderCards(game, help)}
      </div>
    </div>`;
  }

  #renderForm(game: Game) {
    const games = this.#games;
    const { warning } = games;
    const advice = [
      ...(warning ? [html`<p><b class="warning">Warning:</b> ${warning.text}</p>`] : []),
      ...(games.isThinking ? [html`<p class="muted">Thinking…</p>`] : []),
    ];
    return html`<cb-guess-form
        tools
        class=${this.areNotesOpen && !wide.matches ? 'loose' : ''}
        .label=${warning ? 'Play it anyway' : 'Submit'}
        .rules=${game.rules}
        .notes=${games.notes}
        .areNotesOpen=${this.areNotesOpen}
        @notes=${this.#takeNotes}
        @toggle-notes=${this.#toggleNotes}
        @guess=${({ detail }: CustomEvent<Code>) => games.guess(detail)}
      >
        <button slot="action" class="hint" aria-label="Hint" aria-describedby="cost" @click=${() => games.hint('step')}>
          Hint <small id="cost">${hintCaption(game, games.currentHint)}</small>
        </button>
      </cb-guess-form>
      ${wide.matches ? nothing : this.#renderCoach()}
      <div class=${advice.length > 0 ? 'inset stack advice' : 'idle'} aria-live="polite">${advice}</div>`;
  }

  #takeNotes({ detail }: CustomEvent<Notes>): void {
    this.#games.takeNotes(detail);
  }

  #renderCoach() {
    const { game, session } = this.#games;
    if (session.hints.length === 0) return nothing;
    const coach = html`<cb-coach-card
      .rules=${game.rules}
      .hints=${session.hints}
      .row=${game.clues.length}
      .compact=${!wide.matches}
      @ask=${({ detail }: CustomEvent<Ask>) => this.#games.hint(detail)}
    ></cb-coach-card>`;
    return sideCard('Coach', coach, wide.matches);
  }

  #renderNotes() {
    if (!this.areNotesOpen) return nothing;
    const { game, notes, currentHint } = this.#games;
    const grid = html`<cb-notes-card
      .rules=${game.rules}
      .notes=${notes}
      .hint=${currentHint}
      @notes=${this.#takeNotes}
      @close=${this.#toggleNotes}
    ></cb-notes-card>`;
    return sideCard('Notes', grid, wide.matches);
  }

  get #naming() {
    const { lastName, complaint } = this.#record;
    return { lastName, complaint, save: (text: string) => this.#record.name(text) };
  }

  #renderResult(game: Game) {
    const { claim } = this.#record;
    return html`<cb-result
      .game=${game}
      .claim=${claim?.gameId !== game.id ? 'none' : claim.isNamed ? 'named' : 'unnamed'}
      .naming=${this.#naming}
      .ask=${() => this.referee.review(game)}
      @new-game=${this.#newGame}
      @replay=${() => this.#games.show(this.referee.replay(game))}
    ></cb-result>`;
  }

  #renderFooter(game: Game) {
    return html`${game.clues.length === 0 ? this.renderIntroduction(game, this.#games.forfeited) : nothing}
      <div class="spread footer">
        <button class="quiet" @click=${this.#giveUp}>Give up</button>
        <button class="quiet" @click=${this.#newGame}>New game</button>
      </div>`;
  }

  #renderReview(game: Game) {
    const { rules, secret, clues, hintedRows } = game;
    const played = guard([game], () => ({ rules, secret, guesses: clues.map(({ guess }) => guess), hintedRows }));
    return html`<cb-review-card .played=${played} .ask=${() => this.referee.review(game)}></cb-review-card>`;
  }
}
