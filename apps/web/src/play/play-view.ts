import {
  describeFeedback,
  describeGame,
  hasLimit,
  isReplay,
  recordBar,
  streakBar,
  type Code,
  type Game,
  type GameRequest,
  type Rules,
} from '@codebreaker/engine';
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
import { GameController } from './game-controller.ts';
import { HelpController } from './help-controller.ts';
import { RecordController } from './record-controller.ts';
import { guessTable, guessTableStyles } from '../board/guess-table.ts';
import { withCode } from '../board/draft.ts';
import { copyIcon } from '../ui/icons.ts';
import { nameCode, pegStyles, phrase } from '../board/peg.ts';
import { store } from '../shell/store.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { helpCard, introduction, recordCard, waitingCard } from './play-cards.ts';
import { playStyles } from './play-view.styles.ts';

@customElement('cb-play-view')
export class PlayView extends LitElement {
  static override styles = [controlStyles, pegStyles, guessTableStyles, playStyles];

  @query('cb-guess-form, cb-result') private stage?: LitElement;

  readonly #record = new RecordController(this);
  readonly #help = new HelpController(this, () => this.#games);
  readonly #games: GameController = new GameController(this, (game, isNew) => this.#onChange(game, isNew));
  #announcement = '';
  #news: unknown[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    this.#games.openAddress();
  }

  #onChange(game: Game, isNew: boolean): void {
    const isOver = game.status !== 'playing';
    const last = game.clues.at(-1);
    this.#help.reset(isNew);
    if (isNew) this.#record.load(game);
    else if (isOver) this.#record.settle(game);

    if (isNew) this.#announcement = this.hasUpdated ? `Now playing ${describeGame(game)}.` : '';
    else if (last)
      this.#announcement = `Row ${game.clues.length}: ${nameCode(game.rules, last.guess)}. ${describeFeedback(last)}.`;
    if (this.hasUpdated && (isNew || isOver)) void this.#focusStage();
  }

  /** The control that had the focus may be gone, and the player may have been far down the page. */
  async #focusStage(): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    await this.stage?.updateComplete;
    scrollTo({ top: 0 });
    this.stage?.focus();
  }

  /** The form stays put while the rows scroll, so news that appears just below it could land underneath it. */
  override updated(): void {
    const { hints, warning } = this.#help;
    const news = [this.#games.game, hints.length, warning];
    const isFresh = news.some((item, index) => item && item !== this.#news[index]);
    this.#news = news;
    const [form, below] = [this.stage, this.renderRoot.querySelector('.advice, .guesses')];
    if (!isFresh || !form || !below) return;
    scrollBy(0, Math.min(0, below.getBoundingClientRect().top - form.getBoundingClientRect().bottom));
  }

  #takeNotes(notes: Notes): void {
    this.#help.warning = undefined;
    this.#games.takeNotes(notes);
  }

  #copyRow(row: number): void {
    const { game, notes } = this.#games;
    this.#takeNotes(withCode(notes, game.clues[row - 1]!.guess));
    this.#announcement = `Row ${row} copied.`;
    this.stage?.focus();
  }

  override render() {
    const { game } = this.#games;
    const isPlaying = game.status === 'playing';
    const copy = {
      label: (row: number) => `Copy row ${row}`,
      icon: copyIcon,
      run: (row: number) => this.#copyRow(row),
    };
    const open = ({ detail }: CustomEvent<GameRequest>) => this.#games.open(detail);
    const replay = () => this.#games.replayDaily();
    return html`<div class="columns">
      <section class="card" aria-label="Game">
        ${this.#renderHeading(game)} ${isPlaying ? this.#renderForm(game) : this.#renderResult(game)}
        ${guessTable(game.rules, game.clues, { action: isPlaying ? copy : undefined, marked: this.#help.citedRows })}
        ${isPlaying ? this.#renderFooter(game) : nothing}
        <p class="unseen" role="status">${this.#announcement}</p>
      </section>
      <div class="stack">
        ${isPlaying || game.clues.length === 0 ? nothing : this.#renderReview(game)}
        ${game.daily ? html`<cb-daily-card .game=${game} @request=${open} @replay=${replay}></cb-daily-card>` : nothing}
        ${waitingCard(this.#games.waiting, (other) => this.#games.show(other))}
        ${recordCard(game.rules, this.#record.record)}
        ${isPlaying ? helpCard(this.#help.warns, (warns) => this.#help.setWarns(warns)) : nothing}
        <cb-friends .rules=${game.rules} @request=${open}></cb-friends>
      </div>
    </div>`;
  }

  #renderHeading(game: Game) {
    const { rules, daily, origin, status, clues } = game;
    const { record } = this.#record;
    const kind = isReplay(game) ? 'Replay' : daily ? 'Daily' : 'Challenge';
    const label = origin === 'random' ? '' : `${kind} · ${daily ?? rules.key}`;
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

  #renderForm(game: Game) {
    const help = this.#help;
    const { hints, warning } = help;
    const advice = [
      // The best guess takes the place of the fact, so that the rows stay on a small screen.
      ...hints
        .filter(({ kind }) => kind !== 'fact' || hints.length < 3)
        .map(({ text }) => html`<p>${phrase(game.rules, text)}</p>`),
      ...(warning ? [html`<p><b class="warning">Warning:</b> ${warning.text}</p>`] : []),
      ...(help.isThinking ? [html`<p class="muted">Thinking…</p>`] : []),
    ];
    const bar = game.clues.length === 0 && streakBar(game);
    return html`${bar ? html`<p class="inset">${bar}</p>` : nothing}<cb-guess-form
        tools
        .label=${warning ? 'Play it anyway' : 'Submit'}
        .rules=${game.rules}
        .notes=${this.#games.notes}
        @notes=${({ detail }: CustomEvent<Notes>) => this.#takeNotes(detail)}
        @guess=${({ detail }: CustomEvent<Code>) => help.guess(detail)}
      >
        <button
          slot="action"
          class="hint"
          aria-label="Hint"
          aria-describedby="cost"
          aria-disabled=${hints.at(-1)?.kind === 'guess'}
          @click=${() => help.hint()}
        >
          Hint <small id="cost">${recordBar(game) ? nothing : 'rules out a record'}</small>
        </button>
      </cb-guess-form>
      <div class=${advice.length > 0 ? 'inset stack advice' : 'idle'} aria-live="polite">${advice}</div>`;
  }

  #renderResult(game: Game) {
    return html`<cb-result
      .game=${game}
      .claim=${this.#record.claim}
      .complaint=${this.#record.complaint}
      .lastName=${this.#record.lastName}
      @name=${({ detail }: CustomEvent<string>) => this.#record.name(detail)}
      @new-game=${() => this.#games.newGame()}
    ></cb-result>`;
  }

  #renderFooter(game: Game) {
    return html`${game.clues.length === 0 ? introduction(game.rules, this.#games.forfeited) : nothing}
      <div class="spread footer">
        <button class="quiet" @click=${() => this.#games.move(game.giveUp())}>Give up</button>
        <button class="quiet" @click=${() => this.#games.newGame()}>New game</button>
      </div>`;
  }

  #renderReview(game: Game) {
    const { rules, secret, clues } = game;
    const keepLoss = this.#games.lacksLoss ? (loss: number) => store.games.saveLoss(game, loss) : undefined;
    const played = guard([game], () => ({ rules, secret, guesses: clues.map(({ guess }) => guess), keepLoss }));
    return html`<cb-review-card .played=${played}></cb-review-card>`;
  }
}
