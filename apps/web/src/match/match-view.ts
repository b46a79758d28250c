import { nameBoard, parseBoard, type Code } from '@codebreaker/engine';
import { createMatches, describeScore, type MatchPlan } from '@codebreaker/referee';
import type { Notes } from '@codebreaker/storage';
import { html, LitElement, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { withCode } from '../board/draft.ts';
import '../board/guess-form.ts';
import { guessTable, guessTableStyles } from '../board/guess-table.ts';
import { pegStyles } from '../board/peg.ts';
import '../play/notes-card.ts';
import type { NotesCard } from '../play/notes-card.ts';
import { playStyles } from '../play/play-view.styles.ts';
import '../review/review-card.ts';
import { markCurrentView, parameter } from '../shell/navigation.ts';
import { notify } from '../shell/notices.ts';
import { askToKeepData, choices, onStoredElsewhere, referee } from '../shell/store.ts';
import { askFirst } from '../ui/confirm.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { copyIcon } from '../ui/icons.ts';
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
  @query('cb-notes-card') private notesCard?: NotesCard;
  @state() private areNotesOpen = false;

  readonly #matches = createMatches(referee.equipment);
  readonly #table: MatchController = new MatchController(this, this.#matches);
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
    if (isNewStage) this.areNotesOpen = stage === 'breaking' && Boolean(this.#table.notes.ruledOut?.flat().length);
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

  async #toggleNotes(): Promise<void> {
    this.areNotesOpen = !this.areNotesOpen;
    await this.updateComplete;
    if (this.areNotesOpen) await this.notesCard?.reveal();
    else this.next?.focus();
  }

  #takeNotes({ detail }: CustomEvent<Notes>): void {
    this.#table.takeNotes(detail);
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
    const copy = {
      label: (row: number) => `Copy row ${row}`,
      icon: copyIcon,
      run: (row: number) => (table.takeNotes(withCode(table.notes, game!.clues[row - 1]!.guess)), this.next?.focus()),
    };
    return html`<div class="columns">
      <section class="card" aria-label="Game">
        <p class="spread muted">
          <span>Game ${number} of ${match.length} · ${nameBoard(match.rules)}</span> <b>${describeScore(match)}</b>
        </p>
        ${keyed(
          `${stage} ${number}`,
          renderStage(table, (name, label) => this.#renderForm(name, label)),
        )}
        ${hasRows ? guessTable(match.rules, game!.clues, { action: stage === 'breaking' ? copy : undefined }) : nothing}
        ${this.areNotesOpen ? html`<cb-notes-card .rules=${match.rules} .notes=${table.notes} @notes=${this.#takeNotes} @close=${this.#toggleNotes}></cb-notes-card>` : nothing}
        ${stage === 'end' ? nothing : this.#renderFooter()}
        <p class="unseen" role="status">${this.#announcement}</p>
      </section>
      <div class="stack">${isOver ? this.#renderAfterword() : nothing} ${gamesCard(match)}</div>
    </div>`;
  }

  #renderForm(name: string, label: string) {
    const table = this.#table;
    return html`<cb-guess-form
      class=${this.areNotesOpen ? 'loose' : ''}
      .name=${name}
      .label=${label}
      .tools=${table.stage === 'breaking'}
      .rules=${table.match.rules}
      .notes=${table.notes}
      .areNotesOpen=${this.areNotesOpen}
      @notes=${this.#takeNotes}
      @toggle-notes=${this.#toggleNotes}
      @guess=${({ detail }: CustomEvent<Code>) => table.submit(detail)}
    ></cb-guess-form>`;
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
    if (match.players[breaker]!.strength) return reasonsList(session!);
    const { id, rules, secret, clues } = game;
    const played = guard([id], () => ({ rules, secret, guesses: clues.map(({ guess }) => guess) }));
    return clues.length > 0
      ? html`<cb-review-card .played=${played} .ask=${() => session!.review(game)}></cb-review-card>`
      : nothing;
  }
}
