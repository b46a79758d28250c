import type { Rules } from '@codebreaker/engine';
import { nameBoard } from '@codebreaker/engine/words/board';
import type { HighScore } from '@codebreaker/engine/results/high-score';
import type { PastGame } from '@codebreaker/engine/results/stats';
import { namePlayer } from '@codebreaker/engine/words/game';
import { say, type Sentence } from '@codebreaker/messages';
import { describeDodgerResults } from '@codebreaker/referee';
import { nothing, type TemplateResult } from 'lit';
import { html } from '../ui/html.ts';

// The small pieces around the game.

/** The dodger's games set no record, so their results stand in for it. */
export function resultsCard(rules: Rules, history: readonly PastGame[]): TemplateResult | typeof nothing {
  if (history.length === 0) return nothing;
  return html`<section class="card" aria-labelledby="results">
    <h2 id="results">${say('game.results')}</h2>
    <p>${describeDodgerResults(rules, history)}</p>
    <a href="./?view=stats&amp;dodger">${say('game.dodger.all')}</a>
  </section>`;
}

/** Beside the game a part has a card and a title of its own; within it, only a name. */
export function sideCard(title: Sentence, part: TemplateResult, isBeside: boolean): TemplateResult {
  return html`<section class=${isBeside ? 'card' : ''} aria-label=${title}>
    ${isBeside ? html`<h2>${title}</h2>` : nothing} ${part}
  </section>`;
}

export function recordLine(record: HighScore, rules: Rules): TemplateResult {
  return html`<section class="spread record" aria-label=${say('game.recordTitle')}>
    <span class="muted">${say('game.recordOn', { board: nameBoard(rules) })}</span>
    <span>${say('game.recordBy', { name: namePlayer(record.name), score: record.score })}</span>
  </section>`;
}
