import { parseBoard, type Game } from '@codebreaker/engine';
import { nameBoard } from '@codebreaker/engine/words/board';
import { list, say } from '@codebreaker/messages';
import { describeScore, isSameLine, markOf, nameOfPlayer, playedIn, type MatchPlan } from '@codebreaker/referee';
import type { MatchState } from '@codebreaker/storage';
import { LitElement, nothing } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { guessTable, guessTableStyles } from '../board/guess-table.ts';
import { Worksheet } from '../board/worksheet.ts';
import { gameStyles } from '../board/game.styles.ts';
import '../coach/review.ts';
import { keepPlace, parameter } from '../links/navigation.ts';
import { notifyOfLink } from '../services/notices.ts';
import { choices, onStale, referee } from '../services/store.ts';
import { training } from '../services/training.ts';
import { Component } from '../ui/component.ts';
import { askFirst } from '../ui/confirm.ts';
import { html } from '../ui/html.ts';
import { complaintOf } from '../ui/messages.ts';
import { showBelow } from '../ui/reveal.ts';
import { gamesCard, matchesCard, reasonsList } from './match-cards.ts';
import { MatchController } from './match-controller.ts';
import './match-setup.ts';
import { describeNews, renderStage } from './match-stages.ts';
import { matchStyles } from './match.styles.ts';

@customElement('cb-match-view')
export class MatchView extends Component {
  static override styles = [guessTableStyles, gameStyles, matchStyles];

  /** What Enter, or the next key, is for. */
  @query('cb-match-setup, cb-guess-form, .primary, h2[tabindex]') private next?: HTMLElement & Partial<LitElement>;

  readonly #table: MatchController = new MatchController(this);
  readonly #sheet: Worksheet = new Worksheet(this, this.#table);
  #plan: MatchPlan = {
    rules: choices.board(),
    players: choices.read().players ?? [{ name: '' }, { name: '' }],
    length: 2,
  };
  /** Every match but the one on screen. */
  #others: MatchState[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    const board = parameter('board');
    const complaint = complaintOf(() => board && (this.#plan = { ...this.#plan, rules: parseBoard(board) }));
    if (complaint) notifyOfLink(complaint);
    const { match, mark } = (history.state ?? {}) as { match?: string; mark?: string };
    const state = (match && training.matches.find(match, mark)) || training.matches.unfinished();
    this.#table.show(state && training.matches.open(state));
    onStale(() => this.#listOthers());
  }

  /** Throws at once if the plan makes no match. */
  #start(plan: MatchPlan): void {
    this.#table.show(training.matches.prepare(plan)());
    choices.remember({ players: [...this.#plan.players] });
  }

  #listOthers(): void {
    const shown = this.#table.session?.state;
    this.#others = training.matches.all().filter((state) => !shown || !isSameLine(state, shown));
    this.requestUpdate();
  }

  matchChanged(isNewStage: boolean): void {
    const { session, stage } = this.#table;
    // The tab's history entry knows which match it had, and the address nothing.
    keepPlace(session ? { match: session.state.match.id, mark: markOf(session.state) } : {});
    if (isNewStage) this.#listOthers();
    if (session) {
      const { rules, players, length } = session.state.match;
      const [first, second] = players.map(({ name, strength }) => ({ name: strength ? '' : name, strength }));
      this.#plan = { rules, players: [first!, second!], length };
    }
    if (isNewStage && stage === 'breaking') this.#sheet.openNotesIfUsed();
    else if (isNewStage) this.#sheet.areNotesOpen = false;
    void this.#showNews(isNewStage);
  }

  async #showNews(isNewStage: boolean): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    await this.next?.updateComplete;
    const row = this.find('.guesses tbody tr');
    if (isNewStage) {
      scrollTo({ top: 0 });
      this.next?.focus();
    } else if (row && this.#table.stage === 'breaking') showBelow(this.next!, row);
  }

  async #giveUp(): Promise<void> {
    const { match, state } = this.#table;
    const name = nameOfPlayer(match.players[1 - match.turn]!);
    const question = say('match.giveUp', { name, points: match.limit + 1 });
    if (await askFirst(question, say('game.yesGiveUp'))) await this.#play({ kind: 'give-up' }, state);
  }

  async #abandon(): Promise<void> {
    if (await askFirst(say('match.end.question'), say('match.end.yes'))) await this.#play({ kind: 'abandon' });
  }

  /** Another tab may have ended the match while the question was up. */
  #play(...move: Parameters<MatchController['play']>) {
    return this.#table.session && this.#table.play(...move);
  }

  override render() {
    const table = this.#table;
    const others = matchesCard(this.#others, (state) => table.show(training.matches.open(state)));
    if (table.stage === 'setup') {
      const start = (plan: MatchPlan) => this.#start(plan);
      return html`<div class="stack alone">
        <cb-match-setup class="card" .initial=${this.#plan} .start=${start}></cb-match-setup>${others}
      </div>`;
    }
    const { match, stage, game } = table;
    const isOver = stage === 'result' || match.awaits === 'nothing';
    const number = match.games.length + Number(match.awaits === 'code' && !isOver);
    const hasRows = isOver || (match.awaits === 'guess' && stage !== 'passing');
    // A person gets a review of their game, and the computer gives its reasons.
    const isComputers = game && match.players[match.games.at(-1)!.breaker]!.strength;
    return html`<div class="columns">
      <section class="card" aria-label=${say('game.game')}>
        <p class="spread muted">
          <span>${list('dots', [say('match.game', { number, length: match.length }), nameBoard(match.rules)])}</span>
          <b>${describeScore(match)}</b>
        </p>
        ${keyed(`${stage} ${number}`, renderStage(table, this.#sheet))}
        ${hasRows ? this.#renderRows(game!, isOver && !isComputers) : nothing} ${this.#sheet.notes(match.rules)}
        ${stage === 'end' ? nothing : this.#renderFooter()}
        <p class="unseen" role="status">${describeNews(table)}</p>
      </section>
      <div class="stack">
        ${isOver && isComputers ? reasonsList(this.#table) : nothing} ${gamesCard(match, isOver)} ${others}
      </div>
    </div>`;
  }

  #renderFooter() {
    return html`<div class="spread footer">
      ${this.#table.stage === 'breaking' ? html`${this.#sheet.tools()}<button class="quiet" @click=${this.#giveUp}>${say('game.giveUp')}</button>` : html`<span></span>`}
      <button class="quiet" @click=${this.#abandon}>${say('match.end')}</button>
    </div>`;
  }

  #renderRows(game: Game, isReviewed: boolean) {
    const { rules, clues } = game;
    const action = this.#table.stage === 'breaking' ? this.#sheet.copying(clues) : undefined;
    if (!isReviewed) return guessTable(rules, clues, { action });
    const played = playedIn(game);
    return html`<cb-review .finished=${{ played, friends: [] }} .ask=${() => referee.reviews.of(played)}></cb-review>`;
  }
}
