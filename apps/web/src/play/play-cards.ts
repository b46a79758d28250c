import type { Rules } from '@codebreaker/engine';
import { nameBoard } from '@codebreaker/engine/words/board';
import type { HighScore } from '@codebreaker/engine/results/high-score';
import { plural } from '@codebreaker/engine/words';
import type { PastGame } from '@codebreaker/engine/results/stats';
import { describeDodgerResults } from '@codebreaker/referee';
import { html, nothing, type TemplateResult } from 'lit';

// The small pieces around the game.

/** The dodger's games set no record, so their results stand in for it. */
export function resultsCard(rules: Rules, history: readonly PastGame[]): TemplateResult | typeof nothing {
  if (history.length === 0) return nothing;
  return html`<section class="card" aria-labelledby="results">
    <h2 id="results">Your results</h2>
    <p>${describeDodgerResults(rules, history)}</p>
    <a href="./?view=stats&amp;dodger">All your games against the dodger</a>
  </section>`;
}

/** Beside the game a part has a card and a title of its own; within it, only a name. */
export function sideCard(title: string, part: TemplateResult, isBeside: boolean): TemplateResult {
  return html`<section class=${isBeside ? 'card' : ''} aria-label=${title}>
    ${isBeside ? html`<h2>${title}</h2>` : nothing} ${part}
  </section>`;
}

export function recordLine(record: HighScore, rules: Rules): TemplateResult {
  return html`<section class="spread record" aria-label="Record">
    <span class="muted">Record on ${nameBoard(rules)}</span>
    <span
      ><b><bdi>${record.name}</bdi></b
      >, ${plural(record.score, 'guess')}</span
    >
  </section>`;
}
