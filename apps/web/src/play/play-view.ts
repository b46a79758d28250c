import type { Game } from '@codebreaker/engine';
import { playedIn, type Ask, type Outcome, type Referee, type Session, type Wish } from '@codebreaker/referee';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { guessTable, guessTableStyles } from '../board/guess-table.ts';
import { pegStyles } from '../board/peg.ts';
import { Worksheet } from '../board/worksheet.ts';
import { markCurrentView } from '../shell/navigation.ts';
import { onNewDay } from '../shell/new-day.ts';
import { notify } from '../shell/notices.ts';
import { askToKeepData, choices, hasOtherCodemakers, onStoredElsewhere, referee } from '../shell/store.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { complaintOf } from '../ui/messages.ts';
import { showBelow } from '../ui/reveal.ts';
import { wide } from '../ui/wide.ts';
import { bookmarkInAddress, putInAddress, wishInAddress } from './address.ts';
import type { CoachCard } from './coach-card.ts';
import './friends.ts';
import { GameController, type Change } from './game-controller.ts';
import { heading } from './heading.ts';
import { load, loadNeeded } from './later-parts.ts';
import { describeChange } from './news.ts';
import { helpCard, hintCaption, introduction, recordCard, sideCard } from './play-cards.ts';
import { playStyles } from './play-view.styles.ts';
import { RecordController } from './record-controller.ts';

/** Where there are two columns, the coach and the notes stand beside the rows. */
@customElement('cb-play-view')
export class PlayView extends LitElement {
  static override styles = [controlStyles, pegStyles, guessTableStyles, playStyles];

  @query('cb-guess-form, cb-result') private stage?: LitElement;
  @query('cb-coach-card') private coachCard?: CoachCard;

  readonly #record = new RecordController(this, this.referee, choices);
  readonly #games: GameController = new GameController(this, this.referee, choices);
  readonly #sheet: Worksheet = new Worksheet(this, this.#games);
  #announcement = '';
  #hasOtherCodemakers = false;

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
    this.#hasOtherCodemakers ||= hasOtherCodemakers();
    markCurrentView(game.daily ? 'daily' : 'play');
    this.#record.load(game.rules, change?.kind === 'moved' ? change.record : undefined);
  }

  gameChanged(change: Change): void {
    const { game } = this.#games;
    const [isNew, isOver] = [change.kind === 'opened', game.status !== 'playing'];
    this.#refresh(change);
    if (isOver && game.clues.length > 0) askToKeepData();
    if (isNew) this.#sheet.openNotesIfUsed();
    if (this.hasUpdated) this.#announcement = describeChange(game, change);
    if (this.hasUpdated && (isNew || isOver)) void this.#focusStage();
    else if (change.kind === 'moved') void this.#showNews(change);
  }

  async #giveUp(): Promise<void> {
    if (!this.referee.hasStake(this.#games.game) || (await (await load.ending()).confirmGivingUp()))
      await this.#games.giveUp();
  }

  async #newGame(): Promise<void> {
    if (!this.referee.wouldForfeit(this.#games.game) || (await (await load.ending()).confirmNewGame()))
      await this.#games.newGame();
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
    const { game, session, notes, waiting } = this.#games;
    const isUnderWay = game.status !== 'playing' || game.clues.length > 0 || notes.draft.some((peg) => peg !== null);
    loadNeeded({
      coach: session.hints.length > 0,
      daily: game.daily,
      ending: isUnderWay || this.#record.claim,
      unfinished: waiting.length > 0 || this.#hasOtherCodemakers,
    });
  }

  override render() {
    const { game, session, warning } = this.#games;
    const { claim } = this.#record;
    const cited = (warning?.steps[0] ?? this.#games.currentHint)?.rows;
    const isPlaying = game.status === 'playing';
    const help = isPlaying ? helpCard(game.rules, this.#games.warns, (warns) => this.#games.setWarns(warns)) : nothing;
    const daily = game.daily
      ? html`<cb-daily-card .game=${game} .compact=${!wide.matches} @request=${this.#open}></cb-daily-card>`
      : nothing;
    return html`<div class="columns">
      ${wide.matches ? nothing : daily}
      <section class="card" aria-label="Game">
        ${heading(session, this.#record.record, (rules) => this.#games.pickBoard(rules))}
        ${isPlaying ? this.#renderForm(game) : this.#renderResult(game)}
        ${guessTable(game.rules, game.clues, { action: isPlaying ? this.#sheet.copying(game.clues) : undefined, marked: cited })}
        ${isPlaying && !wide.matches ? this.#renderNotes() : nothing} ${isPlaying ? this.#renderFooter(game) : nothing}
        <p class="unseen" role="status">${this.#announcement}</p>
      </section>
      <div class="stack">
        ${isPlaying && wide.matches ? [this.#renderCoach(), this.#renderNotes()] : nothing}
        ${wide.matches ? daily : nothing}
        ${claim && !claim.isNamed && claim.gameId !== game.id ? html`<cb-unnamed-card .claim=${claim} .naming=${this.#naming}></cb-unnamed-card>` : nothing}
        ${isPlaying || game.clues.length === 0 ? nothing : html`<cb-review-card .played=${guard([game], () => playedIn(game))} .ask=${() => this.referee.review(game)}></cb-review-card>`}
        <cb-unfinished-card
          .current=${game}
          .games=${this.#games.waiting}
          @resume=${({ detail }: CustomEvent<Game>) => this.#games.show(this.referee.resume(detail))}
        ></cb-unfinished-card>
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
    const form = this.#sheet.form(
      game.rules,
      { guess: (code) => games.guess(code), label: warning && 'Play it anyway', areNotesBeside: wide.matches },
      html`<button
        slot="action"
        class="hint"
        aria-label="Hint"
        aria-describedby="cost"
        @click=${() => games.hint('step')}
      >
        Hint <small id="cost">${hintCaption(game, games.currentHint)}</small>
      </button>`,
    );
    return html`${form} ${wide.matches ? nothing : this.#renderCoach()}
      <div class=${advice.length > 0 ? 'inset stack advice' : 'idle'} aria-live="polite">${advice}</div>`;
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
    const notes = this.#sheet.notes(this.#games.game.rules, this.#games.currentHint);
    return notes && sideCard('Notes', notes, wide.matches);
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
}
