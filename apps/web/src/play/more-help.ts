import { canSetRecord } from '@codebreaker/engine/results/high-score';
import { say } from '@codebreaker/messages';
import { nothing, type TemplateResult } from 'lit';
import { shortcutsOf } from '../board/typing.ts';
import { html } from '../ui/html.ts';
import type { GameController } from './game-controller.ts';

/** The coach's other answers, its warnings and the form's shortcuts, folded away until the player wants help. */
export function moreHelp(games: GameController): TemplateResult {
  const { game, warns } = games;
  const { rules } = game;
  const { hold, notes } = shortcutsOf(rules);
  return html`<details class="more-help">
    <summary class="muted">${say('game.help')}</summary>
    <div class="stack">
      <div class="line wrapping">
        <button @click=${() => games.hint('count')}>${say('game.help.count')}</button>
        <button @click=${() => games.hint('guess')}>${say('common.bestGuess')}</button>
      </div>
      <label class="check">
        <input type="checkbox" role="switch" .checked=${warns} @change=${() => games.setWarns(!warns)} />
        ${say('game.help.warn')}
      </label>
      ${canSetRecord(game) ? html`<p class="muted">${say('game.help.cost')}</p>` : nothing}
      <p class="muted">${say('game.help.touch')} ${rules.repeats ? say('game.help.fill') : nothing}</p>
      <p class="muted keyboard">${say('game.help.keys', { hold, notes })}</p>
    </div>
  </details>`;
}
