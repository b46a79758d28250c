import {
  canSetRecord,
  describeFeedback,
  describeGame,
  describeOutcome,
  explainNoStreak,
  hasLimit,
  kindOf,
  localDate,
  nameBoard,
  type Code,
  type Game,
  type Rules,
  type Streak,
} from '@codebreaker/engine';
import type { Wish } from '@codebreaker/referee';
import type { Notes } from '@codebreaker/storage';
import { html, LitElement, nothing } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import '../board/board-picker.ts';
import '../daily/daily-card.ts';
import './friends.ts';
import '../board/guess-form.ts';
import './result.ts';
import '../review/review-card.ts';
import { bookmarkInAddress, putInAddress, wishInAddress } from './address.ts';
import { GameController, type Change } from './game-controller.ts';
import { RecordController } from './record-controller.ts';
import { guessTable, guessTableStyles } from '../board/guess-table.ts';
import { withCode } from '../board/draft.ts';
import { copyIcon } from '../ui/icons.ts';
import { nameCode, pegStyles, phrase } from '../board/peg.ts';
import { markCurrentView } from '../shell/navigation.ts';
import { notify } from '../shell/notices.ts';
import { askToKeepData, choices, onStoredElsewhere, referee } from '../shell/store.ts';
import { askFirst } from '../ui/confirm.ts';
import { complaintOf } from '../ui/messages.ts';
import { showBelow } from '../ui/reveal.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { helpCard, introduction, recordCard, unnamedCard, waitingCard } from './play-cards.ts';
import { playStyles } from './play-view.styles.ts';

@customElement('cb-play-view')
export class PlayView extends LitElement {
  static override styles = [controlStyles, pegStyles, guessTableStyles, playStyles];

  @query('cb-guess-form, cb-result') private stage?: LitElement;

  readonly #record = new RecordController(this, referee, choices);
  readonly #games: GameController = new GameController(this, referee, choices);
  #announcement = '';
  #news: unknown[] | undefined;
  #streak!: Streak;

  override connectedCallback(): void {
    super.connectedCallback();
    let wish: Wish = { origin: 'random', rules: choices.board() };
    const complaint = complaintOf(() => (wish = wishInAddress() ?? wish));
    if (complaint) notify({ text: `That link does not work, so here is your usual game. ${complaint}` });
    this.#games.show(referee.open(wish, bookmarkInAddress()));

    onStoredElsewhere(() => this.#catchUp(true));
    let today = localDate(new Date());
    const watchDate = () => {
      if (today === localDate(new Date())) return;
      today = localDate(new Date());
      this.#catchUp(false);
    };
    setInterval(watchDate, 10_000);
    for (const type of ['visibilitychange', 'focus']) addEventListener(type, watchDate);
  }

  #catchUp(withNotes: boolean): void {
    this.#games.catchUp({ withNotes });
    this.#refresh();
  }

  #refresh(change?: Change): void {
    const { game, session } = this.#games;
    putInAddress(session, choices.board());
    markCurrentView(game.daily ? 'daily' : 'play');
    this.#record.load(game.rules, change?.kind === 'moved' ? change.record : undefined);
    // A guess that does not end the game cannot change the streak.
    if (game.daily && (change?.kind !== 'moved' || game.status !== 'playing')) this.#streak = referee.dailyStreak();
  }

  gameChanged(change: Change): void {
    const { game } = this.#games;
    const [isNew, isOver, last] = [change.kind === 'opened', game.status !== 'playing', game.clues.at(-1)];
    this.#refresh(change);
    if (isOver && last) askToKeepData();

    if (isNew) this.#announcement = this.hasUpdated ? `Now playing ${describeGame(game)}.` : '';
    else if (last)
      this.#announcement = `Row ${game.clues.length}: ${nameCode(game.rules, last.guess)}. ${describeFeedback(last)}.`;
    // The focus goes past the result to what comes next, so a screen reader is told of it here.
    if (isOver && !isNew) this.#announcement += ` Game over: ${describeOutcome(game)}.`;
    if (this.hasUpdated && (isNew || isOver)) void this.#focusStage();
  }

  async #giveUp(): Promise<void> {
    const isSure = this.#games.game.clues.length === 0 && !this.#games.game.daily;
    if (isSure || (await askFirst('Give up, and see the code?', 'Yes, give up', 'Keep playing')))
      await this.#games.giveUp();
  }

  async #newGame(): Promise<void> {
    const question = 'Start a new game? This one will count as given up.';
    if (
      !referee.wouldForfeit(this.#games.game) ||
      (await askFirst(question, 'Yes, start a new game', 'Keep playing'))
    ) {
      await this.#games.newGame();
    }
  }

  /** The control that had the focus may be gone, and the player may have been far down the page. */
  async #focusStage(): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    await this.stage?.updateComplete;
    scrollTo({ top: 0 });
    this.stage?.focus();
  }

  /** Shows each new row, hint and warning, which could land under the form or below the screen. */
  override updated(): void {
    const { game, session, warning } = this.#games;
    const before = this.#news;
    this.#news = [game.clues.length, session.hints.length, warning];
    const isFresh = before && this.#news.some((item, index) => item && item !== before[index]);
    if (!isFresh || game.status !== 'playing') return;
    const latest = this.renderRoot.querySelector<HTMLElement>('.advice > :last-child, tbody tr');
    if (latest) showBelow(this.stage!, latest);
    if (warning) this.stage!.focus();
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
    const cited = (warning ?? session.hints.at(-1)?.fact)?.rows;
    const isPlaying = game.status === 'playing';
    const copy = {
      label: (row: number) => `Copy row ${row}`,
      icon: copyIcon,
      run: (row: number) => this.#copyRow(row),
    };
    const open = ({ detail }: CustomEvent<Wish>) => this.#games.open(detail);
    return html`<div class="columns">
      <section class="card" aria-label="Game">
        ${this.#renderHeading(game)} ${this.#renderDateNote(game)}
        ${isPlaying ? this.#renderForm(game) : this.#renderResult(game)}
        ${guessTable(game.rules, game.clues, { action: isPlaying ? copy : undefined, marked: cited })}
        ${isPlaying ? this.#renderFooter(game) : nothing}
        <p class="unseen" role="status">${this.#announcement}</p>
      </section>
      <div class="stack">
        ${claim && !claim.isNamed && claim.gameId !== game.id ? unnamedCard(claim, this.#naming) : nothing}
        ${isPlaying || game.clues.length === 0 ? nothing : this.#renderReview(game)}
        ${game.daily ? html`<cb-daily-card .game=${game} .streak=${this.#streak} @request=${open}></cb-daily-card>` : nothing}
        ${waitingCard(this.#games.waiting, (other) => this.#games.show(referee.resume(other)))}
        ${recordCard(game.rules, this.#record.record)}
        ${isPlaying ? helpCard(game.rules, this.#games.warns, (warns) => this.#games.setWarns(warns)) : nothing}
        <cb-friends .rules=${game.rules} @request=${open}></cb-friends>
      </div>
    </div>`;
  }

  #renderHeading(game: Game) {
    const { rules, daily, status, clues } = game;
    const { record } = this.#record;
    const kind = kindOf(game).label || (daily && 'daily');
    const label = kind ? `${kind[0]!.toUpperCase()}${kind.slice(1)} · ${daily ?? nameBoard(rules)}` : '';
    const progress = `Guess ${clues.length + 1}${hasLimit(rules) ? ` of ${rules.limit}` : ''}`;
    return html`<div class="heading">
      <cb-board-picker
        .rules=${rules}
        .label=${label}
        @pick=${({ detail }: CustomEvent<Rules>) => this.#games.pickBoard(detail)}
      ></cb-board-picker>
      <span class="muted">${status === 'playing' ? progress : record && `Best: ${record.score}`}</span>
    </div>`;
  }

  /** Says what a daily game will not count for while it can still be left, and when today's is another. */
  #renderDateNote(game: Game) {
    const isFresh = game.status === 'playing' && game.clues.length === 0;
    const note = this.#games.session.isOvertaken ? 'A new daily code is out.' : isFresh && explainNoStreak(game);
    if (!note) return nothing;
    const isToday = game.daily === localDate(new Date());
    return html`<p class="inset">${note} ${isToday ? nothing : html`<a href="./?daily">Go to today's</a>`}</p>`;
  }

  #renderForm(game: Game) {
    const games = this.#games;
    const { warning } = games;
    const { hints } = games.session;
    const advice = [
      // The best guess takes the place of the fact, so that the rows stay on a small screen.
      ...hints
        .filter(({ kind }) => kind !== 'fact' || hints.length < 3)
        .map(({ text }) => html`<p>${phrase(game.rules, text)}</p>`),
      ...(warning ? [html`<p><b class="warning">Warning:</b> ${warning.text}</p>`] : []),
      ...(games.isThinking ? [html`<p class="muted">Thinking…</p>`] : []),
    ];
    return html`<cb-guess-form
        tools
        .label=${warning ? 'Play it anyway' : 'Submit'}
        .rules=${game.rules}
        .notes=${this.#games.notes}
        @notes=${({ detail }: CustomEvent<Notes>) => this.#games.takeNotes(detail)}
        @guess=${({ detail }: CustomEvent<Code>) => games.guess(detail)}
      >
        <button
          slot="action"
          class="hint"
          aria-label="Hint"
          aria-describedby="cost"
          aria-disabled=${hints.at(-1)?.kind === 'guess'}
          @click=${() => hints.at(-1)?.kind === 'guess' || games.hint()}
        >
          Hint <small id="cost">${canSetRecord(game) && game.clues.length > 0 ? 'rules out a record' : nothing}</small>
        </button>
      </cb-guess-form>
      <div class=${advice.length > 0 ? 'inset stack advice' : 'idle'} aria-live="polite">${advice}</div>`;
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
      @new-game=${this.#newGame}
      @replay=${() => this.#games.show(referee.replay(game))}
    ></cb-result>`;
  }

  #renderFooter(game: Game) {
    return html`${game.clues.length === 0 ? introduction(game.rules, this.#games.forfeited) : nothing}
      <div class="spread footer">
        <button class="quiet" @click=${this.#giveUp}>Give up</button>
        <button class="quiet" @click=${this.#newGame}>New game</button>
      </div>`;
  }

  #renderReview(game: Game) {
    const { rules, secret, clues, hintedRows } = game;
    const played = guard([game], () => ({ rules, secret, guesses: clues.map(({ guess }) => guess), hintedRows }));
    return html`<cb-review-card .played=${played} .ask=${() => referee.review(game)}></cb-review-card>`;
  }
}
