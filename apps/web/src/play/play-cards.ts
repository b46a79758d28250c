import type { Game, Rules } from '@codebreaker/engine';
import { nameBoard } from '@codebreaker/engine/words/board';
import { type HighScore } from '@codebreaker/engine/results/high-score';
import { plural } from '@codebreaker/engine/words';
import type { PastGame } from '@codebreaker/engine/results/stats';
import { describeDodgerResults, playedIn } from '@codebreaker/referee';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { referee } from '../services/store.ts';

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

/** A finished game beside those that friends have sent against its code. */
export function friendsCard(game: Game, isBeside: boolean): TemplateResult | typeof nothing {
  const friends = referee.friends.of(game);
  if (friends.length === 0) return nothing;
  // main.ts tells the player of a part that cannot be loaded.
  import('../coach/side-by-side.ts').catch(() => {});
  const played = guard([game], () => playedIn(game));
  const games = html`<cb-side-by-side .played=${played} .friends=${friends} .game=${game}></cb-side-by-side>`;
  return sideCard('Side by side', games, isBeside);
}

export function recordLine(record: HighScore, rules: Rules): TemplateResult {
  return html`<section class="record" aria-label="Record">
    <span class="muted">Record on ${nameBoard(rules)}</span>
    <span
      ><b><bdi>${record.name}</bdi></b
      >, ${plural(record.score, 'guess')}</span
    >
  </section>`;
}
