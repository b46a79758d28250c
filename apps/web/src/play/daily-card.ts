import type { Game } from '@codebreaker/engine';
import { requestDaily } from '@codebreaker/engine/game-request';
import { say, type Sentence } from '@codebreaker/messages';
import { describeNextDay, nameMonth, shiftMonth, type Calendar } from '@codebreaker/referee';
import { css, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { dailyLink } from '../links/puzzle-links.ts';
import { onStale } from '../services/store.ts';
import { training } from '../services/training.ts';
import { Component } from '../ui/component.ts';
import { onSubmit } from '../ui/forms.ts';
import { html } from '../ui/html.ts';
import { entry } from '../ui/lists.ts';
import { complaintOf, errorLine } from '../ui/messages.ts';
import { calendarStyles, calendarTable } from './calendar.ts';

const CLOCK_TICK = 10_000;

/** The calendar, the date's puzzle and the time to the next day. Fires `request` for a date that is typed in. */
@customElement('cb-daily-card')
export class DailyCard extends Component {
  static override styles = [
    calendarStyles,
    css`
      .months {
        justify-content: space-between;
      }
      .months button {
        font-size: 1.25rem;
      }
      .entry {
        margin-bottom: -6px;
      }
      details {
        font-size: 0.875rem;
      }
    `,
  ];

  @property({ attribute: false }) game!: Game;

  @state() private calendar!: Calendar;
  @state() private complaint = '';
  #clock: number | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    onStale(() => this.isConnected && this.#read(this.calendar.month));
    this.#clock = setInterval(() => this.requestUpdate(), CLOCK_TICK);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.#clock);
  }

  override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('game')) return;
    const before = changed.get('game');
    const { daily, status, clues } = this.game;
    // Only a game's first guess and its last can change the calendar.
    if (before?.daily !== daily || status !== 'playing' || clues.length <= 1) this.#read(daily!.slice(0, 7));
  }

  #read(month: string): void {
    this.calendar = training.calendar(month);
  }

  #open(date: string): void {
    this.complaint = complaintOf(() => this.emit('request', requestDaily(new Date(), date)));
  }

  override render() {
    const { calendar } = this;
    const shown = this.game.daily!;
    const { level, status } = training.puzzles.dailyState(shown);
    return html`<section class="card tight" aria-label=${say('common.view.daily')}>
      <p class="spread muted">
        <span>${say('results.bestStreak', { count: calendar.streak.best })}</span>
        <span>${describeNextDay(new Date())}</span>
      </p>
      ${this.#renderMonths()} ${calendarTable(calendar, shown)}
      ${entry(dailyLink(shown), say('results.dailyPuzzle', { level }), say('results.puzzleState', { status }))}
      ${this.#renderMore()}
    </section>`;
  }

  #renderMonths() {
    const { month, today } = this.calendar;
    const turn = (by: number, name: Sentence, arrow: string) => {
      const to = shiftMonth(month, by);
      const go = () => to <= today && this.#read(to);
      return html`<button class="quiet" aria-label=${name} aria-disabled=${to > today} @click=${go}>${arrow}</button>`;
    };
    return html`<div class="beside months">
      ${turn(-1, say('results.earlierMonth'), '‹')}
      <h2 aria-live="polite">${nameMonth(month)}</h2>
      ${turn(1, say('results.laterMonth'), '›')}
    </div>`;
  }

  #renderMore() {
    return html`<details>
      <summary class="muted">${say('results.streakTitle')}</summary>
      <div class="stack">
        <p>${say('results.streakRules')}</p>
        <form class="line" @submit=${onSubmit((field) => this.#open(field('date')))}>
          <label
            >${say('results.anotherDate')}<input name="date" type="date" required max=${this.calendar.today}
          /></label>
          <button>${say('results.go')}</button>
        </form>
        ${errorLine(this.complaint)}
      </div>
    </details>`;
  }
}
