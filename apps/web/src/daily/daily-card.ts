import { localDate, plural, requestDaily, type Game, type Streak } from '@codebreaker/engine';
import { html, LitElement, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { emit, onSubmit } from '../ui/forms.ts';
import { complaintOf, errorLine } from '../ui/messages.ts';
import { controlStyles } from '../ui/controls.styles.ts';

/** The streak and the other dates. Fires `request` with the wish to play one. */
@customElement('cb-daily-card')
export class DailyCard extends LitElement {
  static override styles = controlStyles;

  @property({ attribute: false }) game!: Game;
  @property({ attribute: false }) streak!: Streak;
  @state() private complaint = '';

  #open(date: string): void {
    this.complaint = complaintOf(() => emit(this, 'request', requestDaily(new Date(), date)));
  }

  override render() {
    const { game } = this;
    const today = localDate(new Date());
    const { current, best } = this.streak;
    return html`<section class="card" aria-labelledby="title">
      <h2 id="title">Daily code</h2>
      <p>Streak: <b>${plural(current, 'day')}</b> <span class="muted">(best ${best})</span></p>
      <p class="muted">
        Everyone gets the same code. Winning your first attempt, begun on the day itself, extends your streak.
      </p>
      ${game.daily === today ? nothing : html`<button @click=${() => emit(this, 'request', 'today')}>Today's code</button>`}
      <form class="line" @submit=${onSubmit((field) => this.#open(field('date')))}>
        <label>Another date<input name="date" type="date" required max=${today} /></label>
        <button>Go</button>
      </form>
      ${errorLine(this.complaint)}
    </section>`;
  }
}
