import type { Code, Game } from '@codebreaker/engine';
import { nameBoard } from '@codebreaker/engine/words/board';
import { isDodged, kindOf } from '@codebreaker/engine/game-kind';
import { canSetRecord, type HighScore } from '@codebreaker/engine/results/high-score';
import { say, textOf, type Sentence } from '@codebreaker/messages';
import { describeNewRecord, hasStake, playedIn, type GameChoice, type OwnRecord } from '@codebreaker/referee';
import type { Choice } from '@codebreaker/solver/bets';
import { askToChange, type Slide } from '@codebreaker/referee/drawing/slides';
import { LitElement, nothing } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { gameStyles } from '../board/game.styles.ts';
import { guessTable, guessTableStyles } from '../board/guess-table.ts';
import { tallyKey } from '../board/row-marks.ts';
import { Worksheet } from '../board/worksheet.ts';
import { earlierSteps, stepStyles } from '../coach/step-text.ts';
import { waysToPlay } from '../links/codemakers.ts';
import { markCurrentView } from '../links/navigation.ts';
import { notify, notifyOfLink } from '../services/notices.ts';
import type { Change } from '../shell/session-controller.ts';
import { choices, readHistory, referee } from '../services/store.ts';
import { Component } from '../ui/component.ts';
import { askFirst } from '../ui/confirm.ts';
import { html } from '../ui/html.ts';
import { complaintOf } from '../ui/messages.ts';
import { hasKeyboard, showBelow } from '../ui/reveal.ts';
import { COACH_WORDS, loadWithWords } from '../ui/words.ts';
import { bookmarkInAddress, choiceInAddress, putInAddress, rowsInAddress, usualGame } from './address.ts';
import { GameController } from './game-controller.ts';
import { heading } from './heading.ts';
import { aim, experience, firstStepsOffer, introductionStyles, keyPegLegend } from './introduction.ts';
import { moreHelp } from './more-help.ts';
import { describeChange, describeTallies } from './news.ts';
import { recordLine, resultsCard, sideCard } from './play-cards.ts';
import type { RecordName } from './record-name.ts';

const TITLE = document.title;

/** Whether `.columns` stand side by side. */
const wide = matchMedia('(min-width: 54rem)');

function onwardFrom(slide: Slide): Sentence | undefined {
  return askToChange(slide) ?? (!slide.question && slide.draft?.includes(null) ? say('coach.tip.place') : undefined);
}

/** Where there are two columns, the coach and the notes stand beside the rows. */
@customElement('cb-play-view')
export class PlayView extends Component {
  static override styles = [guessTableStyles, stepStyles, gameStyles, introductionStyles];

  @query('cb-guess-form, cb-result') private stage?: LitElement;

  readonly #games: GameController = new GameController(this);
  readonly #sheet: Worksheet = new Worksheet(this, this.#games);
  #announcement = '';
  #record: HighScore | undefined;
  /** A record that the player may name: this game's or, until a move is made in this tab, the one before's. */
  #own: OwnRecord | undefined;
  /** The daily streak, while a daily is on screen. */
  #streak: number | undefined;
  #unfinished: unknown;
  #experience = experience();
  /** Whether the game on screen has ended in this tab, and so is known to have no review yet. */
  #hasEndedHere = false;

  override connectedCallback(): void {
    super.connectedCallback();
    let choice = usualGame(choices.board());
    const complaint = complaintOf(() => (choice = choiceInAddress() ?? choice));
    if (complaint) notifyOfLink(complaint);
    this.#games.open(choice, bookmarkInAddress(), complaint ? undefined : rowsInAddress());
    wide.addEventListener('change', () => this.requestUpdate());
    addEventListener('named', () => this.#readStored());
  }

  #readStored(hasMoved = false): void {
    const { game } = this.#games;
    const { records, games } = referee;
    const earlier = !hasMoved && this.#own ? records.setIn(this.#own.gameId, this.#own.rules) : undefined;
    this.#record = isDodged(game) ? undefined : records.read(game.rules);
    this.#own = records.setIn(game.id, game.rules) ?? records.latest() ?? earlier;
    if (!hasMoved || game.status !== 'playing') {
      loadWithWords([], () => this.#listUnfinished());
      this.#streak = game.daily ? games.dailyStreak().current : undefined;
    }
    this.requestUpdate();
  }

  async #listUnfinished(): Promise<void> {
    const { unfinishedCard } = await import('./unfinished-card.ts');
    this.#unfinished = unfinishedCard(this.#games.game, (other) => this.#games.show(referee.games.resume(other)));
    this.requestUpdate();
  }

  gameChanged(change?: Change): void {
    const { game, record } = this.#games.state;
    const isNew = change?.kind === 'opened';
    const isOver = game.status !== 'playing';
    const isMade = change?.result === 'made';
    putInAddress(this.#games.state, choices.board());
    this.#readStored(isMade);
    if (!change) return;
    document.title = isDodged(game)
      ? textOf(say('common.pageTitle', { title: say('game.kind', { kind: 'dodger' }) }))
      : TITLE;
    markCurrentView(game.daily ? 'daily' : 'play');
    this.#hasEndedHere = isOver && isMade;
    if (isMade && record?.keptAt) notify({ text: describeNewRecord(record) });
    if (game.daily) loadWithWords(['results'], () => import('./daily-card.ts'));
    const loadNaming = () => import('./record-name.ts');
    if (this.#own) loadWithWords([], loadNaming);
    if (isOver) loadWithWords(COACH_WORDS, () => loadNaming().then(() => import('../coach/result.ts')));
    else if (game.clues.length > 0) loadWithWords(COACH_WORDS, () => import('./get-ready.ts'));
    if (isNew && this.hasUpdated && this.#experience !== 'won') this.#experience = experience();
    if (isNew) this.#sheet.openNotesIfUsed();
    if (this.hasUpdated) this.#announcement = describeChange(game, change);
    if (this.hasUpdated && (isNew || isOver)) void this.#focusStage();
    else if (isMade) void this.#showNews(change);
  }

  async #giveUp(): Promise<void> {
    const { state } = this.#games;
    if (!hasStake(state.game) || (await askFirst(say('game.giveUp.question'), say('game.yesGiveUp'))))
      await this.#games.play({ kind: 'give-up' }, state);
  }

  #review(game: Game) {
    return this.#hasEndedHere ? referee.reviews.ofEnded(game) : referee.reviews.ofPlayed(playedIn(game));
  }

  /** The control that had the focus may be gone, and the player may have been far down the page. */
  async #focusStage(): Promise<void> {
    await this.updateComplete;
    await customElements.whenDefined(this.stage!.localName);
    await this.stage?.updateComplete;
    scrollTo({ top: 0 });
    // Enter will then save the name of a record, or press the main button.
    const naming = hasKeyboard() && !this.#own?.isNamed && this.stage?.querySelector('cb-record-name');
    ((naming || this.stage) as HTMLElement).focus();
  }

  /** Shows each new row, answer and warning, and the rows that a hint is about, which could lie under the form or below the screen. */
  async #showNews({ hint }: Change): Promise<void> {
    await this.updateComplete;
    if (hint) await customElements.whenDefined('cb-slide');
    await Promise.all([...this.renderRoot.querySelectorAll<LitElement>('cb-slide')].map((card) => card.updateComplete));
    const find = (selector: string) => [...this.renderRoot.querySelectorAll<HTMLElement>(selector)];
    // The last matters most.
    const parts = hint
      ? [...find('tbody tr').slice(0, 4), ...find('tr.objects').slice(0, 1), ...find('tr.marked'), ...find('.aside')]
      : find('.advice > :last-child, tbody tr').slice(0, 1);
    for (const part of parts) showBelow(this.stage!, part);
    if (this.#games.warning) this.stage!.focus();
  }

  /** The button that was pressed may go with its question. */
  readonly #pick = (choice: Choice) => {
    this.#games.pick(choice);
    this.stage!.focus();
  };

  readonly #put = ({ detail }: CustomEvent<Code>) => {
    this.#games.putInForm(detail);
    this.stage!.focus();
  };

  override render() {
    const { game, state, drawing } = this.#games;
    const isPlaying = game.status === 'playing';
    const isFresh = isPlaying && game.clues.length === 0;
    const open = ({ detail }: CustomEvent<GameChoice>) => this.#games.open(detail);
    return html`<div class="columns">
      <section class="card game" aria-label=${say('game.game')} style="--colors:${game.rules.colors.length}">
        ${heading(state, { record: this.#record, streak: this.#streak }, (rules) => this.#games.pickBoard(rules))}
        ${isFresh ? aim(game) : nothing} ${isFresh && this.#experience === 'new' ? firstStepsOffer() : nothing}
        ${isPlaying ? this.#renderForm(game) : this.#renderResult(game)}
        ${isPlaying ? guessTable(game.rules, game.clues, { pick: this.#pick, action: this.#sheet.copying(game.clues), ...drawing }) : nothing}
        ${isPlaying && drawing.tried && game.clues.length > 0 ? tallyKey() : nothing}
        ${isPlaying && !wide.matches ? this.#renderNotes() : nothing}
        ${isFresh || (isPlaying && this.#experience !== 'won') ? keyPegLegend(game) : nothing}
        ${isPlaying ? this.#renderFooter(game) : nothing}
        <p class="unseen" role="status">${this.#announcement}</p>
        <p class="unseen" role="status">${drawing.tried && describeTallies(game.clues, drawing.tried)}</p>
      </section>
      <div class="stack">
        ${isPlaying && wide.matches ? this.#renderNotes() : nothing}
        ${game.daily && html`<cb-daily-card .game=${game} @request=${open}></cb-daily-card>`}
        ${this.#own && this.#own.gameId !== game.id ? this.#renderNaming(this.#own) : nothing} ${this.#unfinished}
        ${isDodged(game) ? guard([game.id, game.status], () => resultsCard(game.rules, readHistory(true))) : nothing}
        ${this.#renderFolds(game)}
      </div>
    </div>`;
  }

  #renderFolds(game: Game) {
    const { rules } = game;
    const loadFriends = () => loadWithWords(['results'], () => import('./friends.ts'));
    return html`<div class="card folds" @toggle=${{ handleEvent: loadFriends, capture: true }}>
      ${this.#record && recordLine(this.#record, rules)}
      ${waysToPlay(isDodged(game) ? 'dodger' : 'plain', rules, html`<cb-friends .rules=${rules}></cb-friends>`)}
    </div>`;
  }

  #renderForm(game: Game) {
    const games = this.#games;
    const { warning } = games;
    const advice = html`${warning && html`<p class="warning">${say('game.warning', { text: warning.text })}</p>`}
    ${games.isThinking ? html`<p class="muted">${say('common.thinking')}</p>` : nothing}`;
    const { slide, aside } = games.session.coaching;
    const options = {
      guess: (code: Code) => games.guess(code),
      label: warning && say('game.playAnyway'),
      areNotesBeside: wide.matches,
      wrongSlot: slide?.wrong?.[0]?.slot,
    };
    return html`${this.#sheet.form(game.rules, options, game.clues.length === 0 ? undefined : this.#renderHint(game))}
      ${aside && html`<cb-slide class="aside" role="region" aria-label=${say('coach.answer')} .slide=${aside} @put=${this.#put}></cb-slide>`}
      <div class=${warning || games.isThinking ? 'inset stack tight advice' : 'idle'} aria-live="polite">
        ${advice}
      </div>`;
  }

  /** The hint on show stays with the form, however far down its rows are. */
  #renderHint(game: Game) {
    const games = this.#games;
    const { slide, next } = games.session.coaching;
    const pick = ({ detail }: CustomEvent<Choice>) => this.#pick(detail);
    const label = say(`game.next.${next}`);
    return html`<button
        slot="action"
        class="hint"
        aria-label=${label}
        aria-describedby="cost"
        @click=${() => games.hint()}
      >
        ${label} <small id="cost">${canSetRecord(game) ? say('game.hintCost') : ''}</small>
      </button>
      ${slide && html`<cb-slide slot="coach" role="region" aria-label=${say('coach.coach')} .slide=${slide} .onward=${onwardFrom(slide)} @pick=${pick} @put=${this.#put}></cb-slide>`}`;
  }

  #renderNotes() {
    const { game, session } = this.#games;
    const notes = this.#sheet.notes(game.rules, session.coaching.slide?.step, session.doubted);
    return notes && sideCard(say('game.notes'), notes, wide.matches);
  }

  #renderNaming(record: OwnRecord) {
    const news = say('game.lastRecord', { board: nameBoard(record.rules), score: record.score });
    return html`<section class="card" aria-label=${say('game.lastGame')}>
      <cb-record-name .record=${record} .heading=${news} @done=${this.#keepFocusOnName}></cb-record-name>
    </section>`;
  }

  /** The field that had the focus gives way to a button, once this view has passed the new name down. */
  async #keepFocusOnName({ target }: Event): Promise<void> {
    this.#readStored();
    await this.updateComplete;
    (target as RecordName).focus();
  }

  #renderResult(game: Game) {
    const record = this.#own?.gameId === game.id ? this.#own : undefined;
    const naming = html`<cb-record-name offers .record=${record} @done=${() => this.stage?.focus()}></cb-record-name>`;
    return html`<cb-result
      ending
      .finished=${referee.friends.beside(game)}
      .ask=${() => this.#review(game)}
      @new-game=${() => this.#games.newGame()}
      @replay=${() => this.#games.show(referee.games.replay(game))}
      >${record && keyed(game.id, naming)}</cb-result
    >`;
  }

  /** A plain game has no use for any of it before its first row. */
  #renderFooter(game: Game) {
    const giveUp = html`<button class="quiet" @click=${this.#giveUp}>${say('game.giveUp')}</button>`;
    if (game.clues.length > 0)
      return html`<div class="spread footer">${this.#sheet.tools()} ${giveUp}</div>
        ${moreHelp(this.#games)} ${earlierSteps(this.#games.session)}`;
    return kindOf(game).link === 'board' ? nothing : html`<div class="spread footer">${giveUp}</div>`;
  }
}
