import { canSetRecord } from '@codebreaker/engine/results/high-score';
import { colorNoun } from '@codebreaker/engine/rules';
import { html, nothing, type TemplateResult } from 'lit';
import { shortcutsOf } from '../board/typing-controller.ts';
import type { GameController } from './game-controller.ts';

/** The coach's other answers, its warnings and the form's shortcuts, folded away until the player wants help. */
export function moreHelp(games: GameController): TemplateResult {
  const { game, warns } = games;
  const { rules } = game;
  const { hold, notes } = shortcutsOf(rules);
  return html`<details class="more-help">
    <summary class="muted">More help</summary>
    <div class="stack">
      <div class="line wrapping">
        <button @click=${() => games.hint('count')}>How many codes fit?</button>
        <button @click=${() => games.hint('guess')}>Best guess</button>
      </div>
      <label class="check">
        <input type="checkbox" role="switch" .checked=${warns} @change=${() => games.setWarns(!warns)} />
        Warn me when my guess does not fit a row
      </label>
      ${canSetRecord(game) ? html`<p class="muted">After a hint, an answer or a warning, this game sets no record.</p>` : nothing}
      <p class="muted">
        Tap a row's number to copy it, and drag a peg to move it.
        ${rules.repeats ? `A long press on a ${colorNoun(rules)} fills the row.` : nothing}
      </p>
      <p class="muted keyboard">
        You can type your guess. <kbd>${hold}</kbd> holds a peg, and <kbd>${notes}</kbd> opens your notes.
      </p>
    </div>
  </details>`;
}
