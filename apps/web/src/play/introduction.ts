import type { Game } from '@codebreaker/engine';
import { isDodged } from '@codebreaker/engine/game-kind';
import { symbolKind } from '@codebreaker/engine/rules';
import { say } from '@codebreaker/messages';
import { introduceDodger } from '@codebreaker/referee';
import { ignore, tolerate } from '@codebreaker/storage';
import { css, nothing, type TemplateResult } from 'lit';
import { html } from '../ui/html.ts';
import { keyPeg } from '../ui/peg.ts';
import { readHistory, referee, store } from '../services/store.ts';

// What a game says before it has a row, and until the player's first win.

export function aim(game: Game): TemplateResult {
  return html`<h2 class="aim">
    ${isDodged(game) ? say('game.aim.dodger') : say('game.aim', { pegs: game.rules.pegs })}
  </h2>`;
}

/** How far the player has come. A record spares reading the history. */
export function experience(): 'new' | 'played' | 'won' {
  if (tolerate(ignore, store.records.boards)?.length) return 'won';
  const games = [...readHistory(false), ...readHistory(true)];
  return games.some(({ game }) => game.status === 'won') ? 'won' : games.length > 0 ? 'played' : 'new';
}

/** There is none for a player who has just come from the first steps. */
export function firstStepsOffer(): TemplateResult | typeof nothing {
  if (document.referrer.includes('view=start')) return nothing;
  return html`<a class="offer" href="./?view=start">${say('game.newHere')}</a>`;
}

export function keyPegLegend(game: Game): TemplateResult {
  const { rules } = game;
  const kind = symbolKind(rules);
  const repeats = say(rules.repeats ? 'common.mayRepeat' : 'common.noneRepeats', { kind });
  const isFresh = game.clues.length === 0;
  return html`<div class="inset stack tight legend">
    ${isFresh && isDodged(game) ? html`<p>${introduceDodger(rules)}</p>` : nothing}
    ${isFresh && referee.friends.isWaiting(game) ? html`<p>${say('game.receipt.waiting')}</p>` : nothing}
    ${isFresh ? html`<p class="muted">${repeats} ${say('game.earns')}</p>` : nothing}
    <p class="beside">${keyPeg('R')} ${say('common.means.correct', { kind })}</p>
    <p class="beside">${keyPeg('W')} ${say('common.means.misplaced', { kind })}</p>
    <p class="muted">${say('game.howManyNotWhich')}</p>
  </div>`;
}

export const introductionStyles = css`
  .aim {
    font-size: min(1.125rem, 4.4vw);
    letter-spacing: -0.01em;
    text-align: center;
  }
  .legend {
    border-radius: 14px;
  }
  .legend .beside {
    gap: 10px;
  }
  .offer {
    margin-block: -16px -4px;
    padding-block: 10px;
    text-align: center;
  }
`;
