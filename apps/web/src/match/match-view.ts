import { nameBoard, parseBoard } from '@codebreaker/engine';
import { createMatches, describeScore, playedIn, type MatchPlan } from '@codebreaker/referee';
import { html, LitElement, nothing } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { guessTable, guessTableStyles } from '../board/guess-table.ts';
import { pegStyles } from '../board/peg.ts';
import { Worksheet } from '../board/worksheet.ts';
import { playStyles } from '../play/play-view.styles.ts';
import '../review/review-card.ts';
import { markCurrentView, parameter } from '../shell/navigation.ts';
import { notify } from '../shell/notices.ts';
import { askToKeepData, choices, onStoredElsewhere, referee } from '../shell/store.ts';
import { askFirst } from '../ui/confirm.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { complaintOf } from '../ui/messages.ts';
import { showBelow } from '../ui/reveal.ts';
import { gamesCard, reasonsList } from './match-cards.ts';
import { MatchController } from './match-controller.ts';
import './match-setup.ts';
import { describeNews, renderStage } from './match-stages.ts';
import { matchStyles } from './match.styles.ts';

@customElement('cb-match-view')
export class MatchView extends LitElement {
  static override styles = [controlStyles, pegStyles, guessTableStyles, playStyles, matchStyles];

  /** What Enter, or the next key, is for. */
  @query('cb-match-setup, cb-guess-form, .primary, h2[tabindex]') private next?: HTMLElement & Partial<LitElement>;

  readonly #matches = createMatches(referee.equipment);
  readonly #table: MatchController = new MatchController(this, this.#matches);
  readonly #sheet: Worksheet = new Worksheet(this, this.#table);
  #plan: MatchPlan = { rules: choices.board(), players: [{ name: '' }, { name: '' }], length: 2 };
  #announcement = '';

  override connectedCallback(): void {
    super.connectedCallback();
    markCurrentView('play');
    const board = parameter('board');
    const complaint = complaintOf(() => board && (this.#plan = { ...this.#plan, rules: parseBoard(board) }));
    if (complaint) notify({ text: `That link does not work, so here is your usual board. ${complaint}` });
    this.#table.show(this.#matches.resume((history.state as { match?: string } | null)?.match));
    onStoredElsewhere(() => {
      const wasOn = this.#table.stage !== 'setup';
      this.#table.catchUp();
      if (wasOn && this.#table.session?.isAbandoned) notify({ text: 'The match was ended in another tab.' });
    });
  }

  matchChanged(isNewStage: boolean): void {
    const { session, stage } = this.#table;
    // The tab's history entry knows which match it had, and the address nothing.
    history.replaceState({ match: stage === 'setup' ? undefined : session!.match.id }, '');
    if (session) {
      const { rules, players, length } = session.match;
      const [first, second] = players.map(({ name, strength }) => ({ name: strength ? '' : name, strength }));
      this.#plan = { rules, players: [first!, second!], length };
    }
    if (stage === 'end') askToKeepData();
    if (isNewStage && stage === 'breaking') this.#sheet.openNotesIfUsed();
    else if (isNewStage) this.#sheet.areNotesOpen = false;
    this.#announcement = stage === 'setup' ? '' : describeNews(this.#table);
    void this.#showNews(isNewStage);
  }

  async #showNews(isNewStage: boolean): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    await this.next?.updateComplete;
    const row = this.renderRoot.querySelector<HTMLElement>('.guesses tbody tr');
    if (isNewStage) {
      scrollTo({ top: 0 });
      this.next?.focus();
    } else if (row && this.#table.stage === 'breaking') showBelow(this.next!, row);
  }

  async #giveUp(): Promise<void> {
    const { match, game } = this.#table;
    const question = `Give up this game? ${match.players[1 - match.turn]!.name} will score ${match.limit + 1}.`;
    const isYes = await askFirst(question, 'Yes, give up', 'Keep playing');
    // Another tab may have gone on to another game while the question was up.
    if (isYes && this.#table.stage === 'breaking' && this.#table.game!.id === game!.id) await this.#table.giveUp();
  }

  async #abandon(): Promise<void> {
    if (await askFirst('End this match here, with no winner?', 'Yes, end the match', 'Keep playing'))
      await this.#table.abandon();
  }

  override render() {
    const table = this.#table;
    if (table.stage === 'setup') {
      return html`<cb-match-setup
        class="card alone"
        .initial=${this.#plan}
        .start=${(plan: MatchPlan) => table.start(plan)}
      ></cb-match-setup>`;
    }
    const { match, stage, game } = table;
    const isOver = stage === 'result' || stage === 'end';
    const number = match.games.length + Number(match.awaits === 'code' && !isOver);
    const hasRows = isOver || (match.awaits === 'guess' && stage !== 'passing');
    return html`<div class="columns">
      <section class="card" aria-label="Game">
        <p class="spread muted">
          <span>Game ${number} of ${match.length} · ${nameBoard(match.rules)}</span> <b>${describeScore(match)}</b>
        </p>
        ${keyed(`${stage} ${number}`, renderStage(table, this.#sheet))}
        ${hasRows ? guessTable(match.rules, game!.clues, { action: stage === 'breaking' ? this.#sheet.copying(game!.clues) : undefined }) : nothing}
        ${this.#sheet.notes(match.rules)} ${stage === 'end' ? nothing : this.#renderFooter()}
        <p class="unseen" role="status">${this.#announcement}</p>
      </section>
      <div class="stack">${isOver ? this.#renderAfterword() : nothing} ${gamesCard(match, isOver)}</div>
    </div>`;
  }

  #renderFooter() {
    return html`<div class="spread footer">
      ${this.#table.stage === 'breaking' ? html`<button class="quiet" @click=${this.#giveUp}>Give up</button>` : html`<span></span>`}
      <button class="quiet" @click=${this.#abandon}>End the match</button>
    </div>`;
  }

  /** A person gets a review of their game, and the computer gives its reasons. */
  #renderAfterword() {
    const { match, session } = this.#table;
    const { game, breaker } = match.games.at(-1)!;
    const { name, strength } = match.players[breaker]!;
    if (strength) return reasonsList(session!);
    return game.clues.length > 0
      ? html`<cb-review-card
          heading="Review for ${name}"
          .played=${guard([game.id], () => playedIn(game))}
          .ask=${() => session!.review(game)}
        ></cb-review-card>`
      : nothing;
  }
}
