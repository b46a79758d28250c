import type { Match } from '@codebreaker/engine/match';
import { say } from '@codebreaker/messages';
import { describeMatch, describeScore, describeTurn, explainScoring } from '@codebreaker/referee';
import type { MatchState } from '@codebreaker/storage';
import { nothing, type TemplateResult } from 'lit';
import { html } from '../ui/html.ts';
import { codePegs } from '../ui/peg.ts';
import { foldedList } from '../ui/folded-list.ts';
import type { MatchController } from './match-controller.ts';

/** The games that are over, each with its code, but for the last one while it is still on show. */
export function gamesCard(match: Match, isLastOnShow: boolean): TemplateResult {
  const over = match.games.filter(({ game }) => game.status !== 'playing').slice(0, isLastOnShow ? -1 : undefined);
  return html`<section class="card" aria-labelledby="games">
    <h2 id="games">${over.length > 0 ? say('match.earlier') : say('match.scoringTitle')}</h2>
    ${over.map(
      (played, index) =>
        html`<p class="spread played">
          <span>${say('match.pastGame', { number: index + 1, turn: describeTurn(match, played) })}</span>
          ${codePegs(match.rules, played.game.secret!)}
        </p>`,
    )}
    <p class="muted">${explainScoring(match.rules)}</p>
  </section>`;
}

/** Why the computer played each row of the latest game, the newest on top. */
export function reasonsList({ reasons }: MatchController): TemplateResult | typeof nothing {
  const items = reasons.flatMap((why, row) => (why ? html`<li value=${row + 1}>${why}</li>` : []));
  if (items.length === 0) return nothing;
  return html`<section class="card" aria-labelledby="reasons">
    <h2 id="reasons">${say('match.reasons')}</h2>
    <ol class="reasons">
      ${items.reverse()}
    </ol>
  </section>`;
}

/** The latest first. */
export function matchesCard(matches: readonly MatchState[], open: (state: MatchState) => void) {
  const items = matches.map((state) => ({
    name: describeScore(state.match),
    detail: describeMatch(state),
    open: () => open(state),
  }));
  return foldedList(say('match.yours'), items.reverse());
}
