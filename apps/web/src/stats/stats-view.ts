import { nameBoard } from '@codebreaker/engine/words/board';
import { describeGame, describeOutcome } from '@codebreaker/engine/words/game';
import { isDodged } from '@codebreaker/engine/game-kind';
import { habitTrends } from '@codebreaker/engine/results/habit-trends';
import { groupByBoard, statsOf, type PastGame } from '@codebreaker/engine/results/stats';
import { formatNumber, list, say, type Sentence } from '@codebreaker/messages';
import { playedIn } from '@codebreaker/referee';
import { describeHabits } from '@codebreaker/solver/words';
import { css, nothing, type PropertyValues } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { html, linked } from '../ui/html.ts';
import './data-card.ts';
import { reviewLink } from '../links/review-links.ts';
import { keepPlace, parameter } from '../links/navigation.ts';
import { chartStyles, histogramChart, lossChart } from '../ui/charts.ts';
import { guideLink } from '../links/guide-link.ts';
import { codePegs } from '../ui/peg.ts';
import '../shell/skill-figure.ts';
import { onStale, readHistory, referee } from '../services/store.ts';
import { Component } from '../ui/component.ts';
import { dropDown } from '../ui/fields.ts';

const PAGE = 10;

/** Kept in the tab's history entry, so that Back comes to where the player was. */
interface Place {
  readonly board?: string;
  readonly listed?: number;
  readonly scrollY?: number;
}

const placeBefore = (history.state ?? {}) as Place;

/** Games against the dodger have this page to themselves: at an address of their own, or while there are no others. */
function read(): PastGame[] {
  const others = parameter('dodger') === undefined ? readHistory(false) : [];
  return others.length > 0 ? others : readHistory(true);
}

function detailsOf(game: PastGame['game'], loss?: number): Sentence {
  // A daily's name has its date in it.
  const date = game.daily !== game.startedOn && game.startedOn;
  const cost = loss !== undefined && say('review.cost', { cost: say('review.guesses', { cost: loss }) });
  return list('dots', [date, describeGame(game), cost]);
}

const lineOf = (title: Sentence, details: Sentence, end: unknown) =>
  html`<span><span class="outcome">${title}</span> <span class="muted">${details}</span></span
    >${end}`;

const figure = (label: Sentence, value: string | number) =>
  html`<div>
    <dt class="muted">${label}</dt>
    <dd>${value}</dd>
  </div>`;

@customElement('cb-stats-view')
export class StatsView extends Component {
  static override styles = [
    chartStyles,
    css`
      dl {
        display: grid;
        grid-template-columns: repeat(3, minmax(0, 1fr));
        gap: 12px 4px;
        text-align: center;
      }
      dl > div {
        display: flex;
        flex-direction: column-reverse;
        justify-content: start;
      }
      dd {
        font-size: 1.5rem;
        font-weight: 700;
      }
      h3 {
        margin-top: 8px;
      }
      ol a {
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: 10px;
        border-top: 1px solid var(--line);
        padding: 8px 0;
        text-decoration: none;
      }
      ol a:hover .outcome {
        text-decoration: underline;
      }
      ol .muted,
      .outcome {
        display: block;
      }
      .outcome::first-letter {
        text-transform: uppercase;
      }
    `,
  ];

  @state() private history = read();
  @state() private chosen = placeBefore.board ?? '';
  @state() private listed = placeBefore.listed ?? PAGE;

  get #isDodger(): boolean {
    return this.history[0] ? isDodged(this.history[0].game) : parameter('dodger') !== undefined;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    onStale(() => (this.history = read()));
    void this.#fillIn();
    for (const leaving of ['click', 'pagehide']) addEventListener(leaving, () => this.#notePlace());
  }

  override firstUpdated(): void {
    // The browser's own restoring comes before this view has loaded. The cards within it render a moment later still.
    requestAnimationFrame(() => scrollTo(0, placeBefore.scrollY ?? 0));
  }

  override updated(changed: PropertyValues): void {
    if (changed.get('chosen') !== undefined) this.#notePlace();
  }

  /** Games that were left before their review ended get their cost while the page is open. */
  async #fillIn(event?: Event): Promise<void> {
    if (event) this.history = read();
    while (await referee.reviews.fillIn(this.history, PAGE).catch(console.error)) this.history = read();
  }

  #notePlace(): void {
    keepPlace({ board: this.chosen, listed: this.listed, scrollY } satisfies Place);
  }

  override render() {
    const isDodger = this.#isDodger;
    const boards = groupByBoard(this.history);
    const key = boards.has(this.chosen) ? this.chosen : this.history.at(-1)?.game.rules.key;
    const games = boards.get(key ?? '');
    const names = [...boards].map(([board, [first]]) => [board, nameBoard(first!.game.rules)] as const);
    return html`<div class="columns">
      <section class="card" aria-labelledby="title">
        <div class="spread">
          <h2 id="title">${isDodger ? say('results.dodger') : say('common.view.stats')}</h2>
          ${key && dropDown(names, key, (board) => (this.chosen = board), say('common.board'))}
        </div>
        ${games ? this.#renderStats(games) : html`<p>${linked(say('results.empty'), isDodger ? './?view=dodger' : './')}</p>`}
        ${isDodger && readHistory(false).length > 0 ? html`<a href="./?view=stats">${say('results.otherGames')}</a>` : nothing}
        ${!isDodger && readHistory(true).length > 0 ? html`<a href="./?view=stats&amp;dodger">${say('game.dodger.all')}</a>` : nothing}
      </section>
      <div class="stack">
        ${games ? this.#renderHistory(games) : nothing}
        <cb-data-card @imported=${this.#fillIn}></cb-data-card>
      </div>
    </div>`;
  }

  #renderStats(games: readonly PastGame[]) {
    const { played, replays, won, meanGuesses, histogram, winStreak, losses } = statsOf(games);
    const daily = referee.games.dailyStreak();
    const figures = [
      figure(say('results.figure.played', { replays }), formatNumber(played)),
      figure(say('results.figure.won'), formatNumber(won)),
      figure(say('results.figure.mean'), meanGuesses === null ? '–' : formatNumber(meanGuesses, 2)),
      figure(say('results.figure.streak'), formatNumber(winStreak.current)),
      figure(say('results.figure.best'), formatNumber(winStreak.best)),
      this.#isDodger ? nothing : figure(say('results.figure.daily', { best: daily.best }), daily.current),
    ];
    return html`<cb-skill .rules=${games[0]!.game.rules} .history=${this.history}></cb-skill>
      <dl class="inset">${figures}</dl>
      ${won > 0 ? histogramChart(histogram) : nothing} ${losses.length > 1 ? lossChart(losses) : nothing}
      ${this.#renderHabits(games)}`;
  }

  #renderHabits(games: readonly PastGame[]) {
    const habits = describeHabits(habitTrends(games));
    if (habits.length === 0) return nothing;
    const toGuide = html`<span class="muted">${say('results.guide')}</span>`;
    return html`<h3 id="habits">${say('results.habits')}</h3>
      <ol aria-labelledby="habits">
        ${habits.map(({ id, title, text }) => html`<li>${guideLink(id, lineOf(title, text, toGuide))}</li>`)}
      </ol>
      ${this.#isDodger ? nothing : html`<p><a href="./?view=practice">${say('results.toPractice')}</a></p>`}`;
  }

  #renderHistory(games: readonly PastGame[]) {
    const item = ({ game, loss }: PastGame) => {
      const line = lineOf(describeOutcome(game), detailsOf(game, loss), codePegs(game.rules, game.secret!));
      return html`<li><a href=${reviewLink(playedIn(game))}>${line}</a></li>`;
    };
    return html`<section class="card" aria-labelledby="past">
      <div class="spread">
        <h2 id="past">${say('results.past')}</h2>
        <span class="muted">${say('results.openOne')}</span>
      </div>
      <ol>
        ${games.slice(-this.listed).reverse().map(item)}
      </ol>
      ${games.length > this.listed ? html`<button @click=${() => (this.listed *= 3)}>${say('results.showMore')}</button>` : nothing}
    </section>`;
  }
}
