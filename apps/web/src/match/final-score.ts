import type { Match } from '@codebreaker/engine/match';
import { say } from '@codebreaker/messages';
import { compareFigures, describeCosts } from '@codebreaker/referee';
import { until } from 'lit/directives/until.js';
import { training } from '../services/training.ts';
import { html } from '../ui/html.ts';

/** Who chose better in a match, once the coach has worked that out. A coach that fails has told the player why. */
export function finalScore(match: Match) {
  const asked = training.matches.figuresOf(match);
  const verdict = asked.then((figures) => html`${compareFigures(match, figures)}`, console.error);
  const costs = asked.then(
    (figures) => describeCosts(match, figures).map((line) => html`<p>${line}</p>`),
    console.error,
  );
  return html`<div class="final-score">
    <p role="status">${until(verdict, '')}</p>
    <details>
      <summary class="muted">${say('match.wholeMatch')}</summary>
      ${until(costs, '')}
    </details>
  </div>`;
}
