import type { Match } from '@codebreaker/engine/match';
import { describeMatch, describeTurn, explainScoring } from '@codebreaker/referee';
import type { MatchState } from '@codebreaker/storage';
import { html, nothing, type TemplateResult } from 'lit';
import { codePegs, phrase } from '../board/peg.ts';
import { matchScore } from '../shell/match-score.ts';
import { foldedList } from '../ui/folded-list.ts';
import type { MatchController } from './match-controller.ts';

/** The games that are over, each with its code, but for the last one while it is still on show. */
export function gamesCard(match: Match, isLastOnShow: boolean): TemplateResult {
  const over = match.games.filter(({ game }) => game.status !== 'playing').slice(0, isLastOnShow ? -1 : undefined);
  return html`<section class="card" aria-labelledby="games">
    <h2 id="games">${over.length > 0 ? 'Earlier games' : 'Scoring'}</h2>
    ${over.map(
      (played, index) =>
        html`<p class="played">
          <span><b>Game ${index + 1}.</b> ${describeTurn(match, played)}</span>
          ${codePegs(match.rules, played.game.secret!)}
        </p>`,
    )}
    <p class="muted">${explainScoring(match.rules)}</p>
  </section>`;
}

/** Why the computer played each row of the latest game, the newest on top. */
export function reasonsList({ match, reasons }: MatchController): TemplateResult | typeof nothing {
  const items = reasons.flatMap((why, row) => (why ? html`<li value=${row + 1}>${phrase(match.rules, why)}</li>` : []));
  if (items.length === 0) return nothing;
  return html`<section class="card" aria-labelledby="reasons">
    <h2 id="reasons">Why the computer played each row</h2>
    <ol class="reasons">
      ${items.reverse()}
    </ol>
  </section>`;
}

/** The latest first. */
export function matchesCard(
  matches: readonly MatchState[],
  open: (state: MatchState) => void,
): TemplateResult | typeof nothing {
  const button = (state: MatchState) =>
    html`<button class="listed" @click=${() => open(state)}>
      ${matchScore(state.match)} <span class="muted">(${describeMatch(state)})</span>
    </button>`;
  return foldedList('Your matches', matches.map(button).reverse());
}
