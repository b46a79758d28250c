import {
  canSetRecord,
  colorNoun,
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
import { otherCodemakers } from './codemakers.ts';

// The small pieces around the game.

/** What stands in for the rows until there is one. */
export function introduction({ rules }: Game, forfeited: Game | undefined): TemplateResult {
  const text = forfeited
    ? html`Your last game counts as given up. Its code was ${codePegs(rules, forfeited.secret!)}`
    : html`Break the hidden code${rules.repeats ? '; it may have repeats' : ', which has no repeats'}. Each guess earns
      a black key peg for every peg in the right slot, and a white one for every peg that belongs in another.`;
  return html`<p class="muted centered">${text}</p>
    ${otherCodemakers('plain', rules)}`;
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
