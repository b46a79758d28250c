import type { Match } from '@codebreaker/engine/match';
import { say } from '@codebreaker/messages';
import { compareFigures, describeCosts, type PlayerFigures } from '@codebreaker/referee';
import { nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { training } from '../services/training.ts';
import { CoachController } from '../shell/coach-controller.ts';
import { Component } from '../ui/component.ts';
import { html } from '../ui/html.ts';

/** Who chose better in a match, once the coach has worked that out. */
@customElement('cb-final-score')
export class FinalScore extends Component {
  @property({ attribute: false }) match!: Match;
  @state() private figures: PlayerFigures[] | undefined;
  readonly #coach = new CoachController(this);

  override willUpdate(changed: PropertyValues): void {
    if (!changed.has('match')) return;
    this.figures = undefined;
    void this.#coach.ask(
      () => training.matches.figuresOf(this.match),
      (figures) => (this.figures = figures),
    );
  }

  override render() {
    const { match, figures } = this;
    return html`<p role="status">${figures ? compareFigures(match, figures) : nothing}</p>
      <details>
        <summary class="muted">${say('match.wholeMatch')}</summary>
        ${figures && describeCosts(match, figures).map((line) => html`<p>${line}</p>`)}
      </details>`;
  }
}
