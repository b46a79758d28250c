import type { Game } from '@codebreaker/engine';
import { isDodged } from '@codebreaker/engine/game-kind';
import { colorNoun } from '@codebreaker/engine/rules';
import { introduceDodger, RECEIPTS } from '@codebreaker/referee';
import { amount, capitalize } from '@codebreaker/solver/words/grammar';
import { css, html, nothing, type TemplateResult } from 'lit';
import { referee } from '../services/store.ts';

// What a game says before it has a row.

export function aim(game: Game): TemplateResult {
  const pegs = amount(game.rules.pegs, 'peg');
  return html`<h2 class="aim">${isDodged(game) ? 'Corner the dodger.' : `Break the hidden code of ${pegs}.`}</h2>`;
}

export function keyPegLegend(game: Game): TemplateResult {
  const { rules } = game;
  const repeats = `${capitalize(colorNoun(rules))}s ${rules.repeats ? 'may' : 'do not'} repeat.`;
  return html`<div class="inset legend">
    ${isDodged(game) ? html`<p>${introduceDodger(rules)}</p>` : nothing}
    ${referee.friends.isWaiting(game) ? html`<p>${RECEIPTS.waiting}</p>` : nothing}
    <p class="muted">${repeats} Each guess earns:</p>
    <p>${keyPeg('R', 'black')} for each peg in the right slot</p>
    <p>${keyPeg('W', 'white')} for each peg that belongs in another</p>
  </div>`;
}

function keyPeg(pin: string, color: string) {
  return html`<span class="keys" role="img" aria-label="A ${color} key peg"><span data-pin=${pin}></span></span>`;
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
  .legend .keys {
    width: 24px;
    height: 24px;
    border-radius: 6px;
  }
`;
