import type { Match } from '@codebreaker/engine/match';
import { say } from '@codebreaker/messages';
import { compareFigures, describeCosts, type PlayerFigures } from '@codebreaker/referee';
import { until } from 'lit/directives/until.js';
import { training } from '../services/training.ts';
import { html } from '../ui/html.ts';

/** Who chose better in a match, once the coach has worked that out. A coach that fails has told the player why. */
export function finalScore(match: Match) {
  const asked = training.matches.figuresOf(match);
  const verdict = (figures: PlayerFigures[]) => html`${compareFigures(match, figures)}`;
  const costs = (figures: PlayerFigures[]) => describeCosts(match, figures).map((line) => html`<p>${line}</p>`);
  return html`<div class="final-score">
    <p role="status">${until(asked.then(verdict, console.error), '')}</p>
    <details>
      <summary class="muted">${say('match.wholeMatch')}</summary>
      ${until(asked.then(costs, console.error), '')}
    </details>
  </div>`;
}
