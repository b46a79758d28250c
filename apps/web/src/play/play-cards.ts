import {
  canSetRecord,
  colorNoun,
  describeGame,
  nameBoard,
  plural,
  type Game,
  type HighScore,
  type Rules,
} from '@codebreaker/engine/parts';
import type { Hint } from '@codebreaker/solver';
import { html, nothing, type TemplateResult } from 'lit';
import { codePegs } from '../board/peg.ts';
import { shortcutsOf } from '../board/shortcuts.ts';
import { linkTo } from '../shell/links.ts';

// The small pieces around the game.

const MAX_WAITING_SHOWN = 5;

/** What stands in for the rows until there is one. */
export function introduction({ rules }: Game, forfeited: Game | undefined): TemplateResult {
  const text = forfeited
    ? html`Your last game counts as given up. Its code was ${codePegs(rules, forfeited.secret!)}`
    : html`Break the hidden code${rules.repeats ? '; it may have repeats' : ', which has no repeats'}. Each guess earns
      a black key peg for every peg in the right slot, and a white one for every peg that belongs in another.`;
  const link = (view: string, label: string) => html`<a href=${linkTo({ view, board: rules.key })}>${label}</a>`;
  return html`<p class="muted introduction">${text}</p>
    <p class="muted introduction">Or play ${link('match', 'a match for two')}, or ${link('dodger', 'the dodger')}.</p>`;
}

/** What the next press of Hint costs or, once that is paid, gives. */
export function hintCaption(game: Game, latest: Hint | undefined): string {
  if (canSetRecord(game)) return game.clues.length > 0 ? 'rules out a record' : '';
  return latest?.kind === 'look' ? 'show the step' : latest?.kind === 'step' ? 'next step' : '';
}

/** Beside the game a part has a card and a title of its own; within it, only a name. */
export function sideCard(title: string, part: TemplateResult, isBeside: boolean): TemplateResult {
  return html`<section class=${isBeside ? 'card' : ''} aria-label=${title}>
    ${isBeside ? html`<h2>${title}</h2>` : nothing} ${part}
  </section>`;
}

export function waitingCard(games: readonly Game[], resume: (game: Game) => void): TemplateResult | typeof nothing {
  if (games.length === 0) return nothing;
  const buttons = games.map(
    (game) =>
      html`<button @click=${() => resume(game)}>
        Continue ${describeGame(game)} <span class="muted">(${plural(game.clues.length, 'guess')} in)</span>
      </button>`,
  );
  const more = buttons.slice(MAX_WAITING_SHOWN);
  return html`<section class="card" aria-labelledby="waiting">
    <h2 id="waiting">Unfinished games</h2>
    ${buttons.slice(0, MAX_WAITING_SHOWN)}
    ${
      more.length > 0
        ? html`<details>
            <summary>${more.length} more</summary>
            <div class="stack">${more}</div>
          </details>`
        : nothing
    }
  </section>`;
}

export function recordCard(rules: Rules, record: HighScore | undefined): TemplateResult {
  const holder =
    record &&
    html`<b><bdi>${record.name}</bdi></b
      >, ${plural(record.score, 'guess')} on ${nameBoard(rules)}`;
  return html`<section class="card" aria-labelledby="record">
    <h2 id="record">Record</h2>
    <p class="record">
      ${holder ?? `None on ${nameBoard(rules)} yet.`}
      <span class="muted">Fewer guesses are better, and a tie keeps the record.</span>
    </p>
  </section>`;
}

export function helpCard(rules: Rules, warns: boolean, setWarns: (warns: boolean) => void): TemplateResult {
  const { hold, notes } = shortcutsOf(rules);
  return html`<section class="card" aria-labelledby="help">
    <h2 id="help">While you play</h2>
    <label class="check">
      <input type="checkbox" role="switch" .checked=${warns} @change=${() => setWarns(!warns)} />
      <span>Warn me before a guess that contradicts a row. <span class="muted">A warning counts as a hint.</span></span>
    </label>
    <p class="muted">
      A row's number copies it into the form.
      ${rules.repeats ? `A long press on a ${colorNoun(rules)} fills the row with it.` : nothing}
    </p>
    <p class="muted keyboard">
      Type letters or digits to fill the guess. <kbd>Enter</kbd> submits, <kbd>Backspace</kbd> erases, the arrows move,
      <kbd>${hold}</kbd> holds a peg and <kbd>${notes}</kbd> opens or closes your notes.
    </p>
  </section>`;
}
