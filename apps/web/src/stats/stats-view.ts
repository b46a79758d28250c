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
import { keepPlace, markCurrentView, parameter } from '../links/navigation.ts';
import { chartStyles, histogramChart, lossChart } from '../ui/charts.ts';
import { valueOf } from '../ui/forms.ts';
import { guideLink } from '../links/guide-link.ts';
import { codePegs } from '../ui/peg.ts';
import '../shell/skill-figure.ts';
import { onStoredElsewhere, readHistory, referee } from '../services/store.ts';
import { Component } from '../ui/component.ts';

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

function detailsOf({ game, loss }: Pick<PastGame, 'game' | 'loss'>): Sentence {
  // A daily's name has its date in it.
  const date = game.daily !== game.startedOn && game.startedOn;
  return list('dots', [
    date,
    describeGame(game),
    loss !== undefined && say('review.cost', { cost: say('review.guesses', { cost: loss }) }),
  ]);
}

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
      ol {
        list-style: none;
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
    markCurrentView('stats');
    onStoredElsewhere(() => (this.history = read()));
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
    return html`<div class="columns">
      <section class="card" aria-labelledby="title">
        <div class="spread">
          <h2 id="title">${isDodger ? say('results.dodger') : say('common.view.stats')}</h2>
          ${
            games
              ? html`<select
                  aria-label=${say('common.board')}
                  @change=${(event: Event) => (this.chosen = valueOf(event))}
                >
                  ${[...boards].map(([board, [first]]) => html`<option value=${board} .selected=${board === key}>${nameBoard(first!.game.rules)}</option>`)}
                </select>`
              : nothing
          }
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
      [say('results.figure.played', { replays }), formatNumber(played)],
      [say('results.figure.won'), formatNumber(won)],
      [say('results.figure.mean'), meanGuesses === null ? '–' : formatNumber(meanGuesses, 2)],
      [say('results.figure.streak'), formatNumber(winStreak.current)],
      [say('results.figure.best'), formatNumber(winStreak.best)],
      ...(this.#isDodger ? [] : [[say('results.figure.daily', { best: daily.best }), daily.current]]),
    ];
    return html`<cb-skill .rules=${games[0]!.game.rules} .history=${this.history}></cb-skill>
      <dl class="inset">
        ${figures.map(
          ([label, value]) =>
            html`<div>
              <dt class="muted">${label}</dt>
              <dd>${value}</dd>
            </div>`,
        )}
      </dl>
      ${
        won > 0
          ? html`<h3>${say('results.histogram')}</h3>
              ${histogramChart(histogram)}`
          : nothing
      }
      ${
        losses.length > 1
          ? html`<h3>${say('results.costTitle')}</h3>
              <p class="muted">${say('results.costs')}</p>
              ${lossChart(losses)}`
          : nothing
      }
      ${this.#renderHabits(games)}`;
  }

  #renderHabits(games: readonly PastGame[]) {
    const habits = describeHabits(habitTrends(games));
    if (habits.length === 0) return nothing;
    return html`<h3 id="habits">${say('results.habits')}</h3>
      <ol aria-labelledby="habits">
        ${habits.map(
          ({ id, title, text }) =>
            html`<li>
              ${guideLink(
                id,
                html`<span><span class="outcome">${title}</span> <span class="muted">${text}</span></span
                  ><span class="muted">${say('results.guide')}</span>`,
              )}
            </li>`,
        )}
      </ol>
      ${this.#isDodger ? nothing : html`<p><a href="./?view=practice">${say('results.toPractice')}</a></p>`}`;
  }

  #renderHistory(games: readonly PastGame[]) {
    const items = games
      .slice(-this.listed)
      .reverse()
      .map(
        ({ game, loss }) =>
          html`<li>
            <a href=${reviewLink(playedIn(game))}>
              <span>
                <span class="outcome">${describeOutcome(game)}</span>
                <span class="muted">${detailsOf({ game, loss })}</span>
              </span>
              ${codePegs(game.rules, game.secret!)}
            </a>
          </li>`,
      );
    return html`<section class="card" aria-labelledby="past">
      <div class="spread">
        <h2 id="past">${say('results.past')}</h2>
        <span class="muted">${say('results.openOne')}</span>
      </div>
      <ol>
        ${items}
      </ol>
      ${games.length > this.listed ? html`<button @click=${() => (this.listed *= 3)}>${say('results.showMore')}</button>` : nothing}
    </section>`;
  }
}
