import type { Game } from '@codebreaker/engine';
import { isDodged } from '@codebreaker/engine/game-kind';
import { colorNoun } from '@codebreaker/engine/rules';
import { introduceDodger, RECEIPTS } from '@codebreaker/referee';
import { amount, capitalize } from '@codebreaker/solver/words';
import { ignore, tolerate } from '@codebreaker/storage';
import { css, html, nothing, type TemplateResult } from 'lit';
import { keyPeg } from '../board/peg.ts';
import { readHistory, referee, store } from '../services/store.ts';

// What a game says before it has a row, and until the player's first win.

export function aim(game: Game): TemplateResult {
  const pegs = amount(game.rules.pegs, 'peg');
  return html`<h2 class="aim">${isDodged(game) ? 'Corner the dodger.' : `Break the hidden code of ${pegs}.`}</h2>`;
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
  return html`<a class="offer" href="./?view=start">New here? Learn it in two minutes.</a>`;
}

export function keyPegLegend(game: Game): TemplateResult {
  const { rules } = game;
  const repeats = `${capitalize(colorNoun(rules))}s ${rules.repeats ? 'may' : 'do not'} repeat.`;
  const isFresh = game.clues.length === 0;
  return html`<div class="inset legend">
    ${isFresh && isDodged(game) ? html`<p>${introduceDodger(rules)}</p>` : nothing}
    ${isFresh && referee.friends.isWaiting(game) ? html`<p>${RECEIPTS.waiting}</p>` : nothing}
    ${isFresh ? html`<p class="muted">${repeats} Each guess earns:</p>` : nothing}
    <p>${keyPeg('R')} right ${colorNoun(rules)}, right place</p>
    <p>${keyPeg('W')} right ${colorNoun(rules)}, wrong place</p>
    <p class="muted">They say how many, not which pegs.</p>
  </div>`;
}

export const introductionStyles = css`
  .aim {
    font-size: min(1.125rem, 4.4vw);
    letter-spacing: -0.01em;
    text-align: center;
  }
  .legend {
    display: grid;
    gap: 6px;
    border-radius: 14px;
  }
  .legend p:has([data-pin]) {
    display: flex;
    align-items: center;
    gap: 10px;
  }
  .offer {
    margin-block: -16px -4px;
    padding-block: 10px;
    text-align: center;
  }
`;
