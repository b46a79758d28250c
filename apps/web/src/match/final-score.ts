import { compareForms, FORM_LEGEND, formFigures, type Form, type MatchSession } from '@codebreaker/referee';
import { html, LitElement, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { CoachController } from '../shell/coach-controller.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { matchStyles } from './match.styles.ts';

/** Each player's points and, once the coach has worked them out, their cost and luck. */
@customElement('cb-final-score')
export class FinalScore extends LitElement {
  static override styles = [controlStyles, matchStyles];

  @property({ attribute: false }) session!: MatchSession;
  @state() private forms: Form[] | undefined;
  readonly #coach = new CoachController(this);

  override willUpdate(changed: PropertyValues): void {
    if (!changed.has('session')) return;
    this.forms = undefined;
    void this.#coach.ask(
      () => this.session.forms(),
      (forms) => (this.forms = forms),
    );
  }

  override render() {
    const { forms } = this;
    const { match } = this.session;
    const unknown = this.#coach.isThinking ? '…' : '–';
    const rows = match.players.map(({ name }, player) => {
      const { cost, luck } = forms ? formFigures(forms[player]!) : { cost: unknown, luck: unknown };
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
        <span role="status">${forms ? compareForms(match, forms) : nothing}</span>
        <span class="muted legend">${FORM_LEGEND}</span>
      </p>
    </div>`;
  }
}
