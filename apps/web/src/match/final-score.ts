import type { Match } from '@codebreaker/engine/match';
import { compareFigures, FIGURES_LEGEND, formatFigures, type PlayerFigures } from '@codebreaker/referee';
import { html, LitElement, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { CoachController } from '../shell/coach-controller.ts';
import { referee } from '../services/store.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { matchStyles } from './match.styles.ts';

/** Each player's points and, once the coach has worked them out, their cost and luck. */
@customElement('cb-final-score')
export class FinalScore extends LitElement {
  static override styles = [controlStyles, matchStyles];

  @property({ attribute: false }) match!: Match;
  @state() private figures: PlayerFigures[] | undefined;
  readonly #coach = new CoachController(this);

  override willUpdate(changed: PropertyValues): void {
    if (!changed.has('match')) return;
    this.figures = undefined;
    void this.#coach.ask(
      () => referee.matches.figuresOf(this.match),
      (figures) => (this.figures = figures),
    );
  }

  override render() {
    const { match, figures } = this;
    const unknown = this.#coach.isThinking ? '…' : '–';
    const rows = match.players.map(({ name }, player) => {
      const { cost, luck } = figures ? formatFigures(figures[player]!) : { cost: unknown, luck: unknown };
      return html`<tr>
        <th scope="row"><bdi>${name}</bdi></th>
        <td><b>${match.score[player]}</b></td>
        <td>${cost}</td>
        <td>${luck}</td>
      </tr>`;
    });
    return html`<div class="stack">
      <table class="final" aria-label="Final score">
        <thead>
          <tr class="muted">
            ${['Player', 'Points', 'Cost', 'Luck'].map((title) => html`<th scope="col">${title}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows}
        </tbody>
      </table>
      <p>
        <span role="status">${figures ? compareFigures(match, figures) : nothing}</span>
        <span class="muted legend">${FIGURES_LEGEND}</span>
      </p>
    </div>`;
  }
}
