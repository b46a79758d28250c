import type { Clue, Rules } from '@codebreaker/engine';
import { say, type Sentence } from '@codebreaker/messages';
import { tallyOn } from '@codebreaker/referee/drawing/marks';
import type { TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { html } from '../ui/html.ts';
import { keyPegs } from '../ui/peg.ts';
import { markedPegs, tallySign, type Pickable } from './row-marks.ts';

export { guessTableStyles } from './guess-table.styles.ts';

/** Makes each row's number a button. Rows count from 1. */
export interface RowAction {
  readonly icon: TemplateResult;
  label(row: number): Sentence;
  run(row: number): void;
}

interface TableOptions extends Pickable {
  readonly name?: Sentence;
  readonly action?: RowAction;
  /** What stands at the end of each row of a finished game. */
  readonly signs?: readonly TemplateResult[];
  /** Reasoning for each row, in the guide. It is read in order, so with it the first row is on top. */
  readonly notes?: readonly Sentence[];
}

const numberButton = (row: number, { icon, label, run }: RowAction) =>
  html`<button class="bare" aria-label=${label(row)} title=${label(row)} @click=${() => run(row)}>
    ${row}${icon}
  </button>`;

/** The rows of a game in their tray, the newest on top. */
export function guessTable(rules: Rules, clues: readonly Clue[], options: TableOptions = {}): TemplateResult {
  const { name = say('game.table'), action, marked, isSupposed, tried, signs, notes } = options;

  const rows = clues.map((clue, index) => {
    const row = index + 1;
    const tally = tallyOn(clue, options);
    const objects = tally?.verdict === 'objects';
    return html`<tr class="${marked?.includes(row) ? 'marked' : ''} ${objects ? 'objects' : ''}">
      <td>${action ? numberButton(row, action) : row}</td>
      <td>${markedPegs(rules, clue, row, options)}</td>
      <td>${keyPegs(rules, clue)}${tally ? tallySign(tally) : signs?.[index]}</td>
      ${notes && html`<td>${notes[index]}</td>`}
    </tr>`;
  });
  // The top row is keyed so that a new one is a new element, and can be seen to arrive.
  const [top, ...rest] = notes ? rows : rows.reverse();
  return html`<div
    class="guesses tray ${(tried ?? signs) ? 'counting' : ''} ${isSupposed ? 'supposed' : ''}"
    style="--across:${rules.pegs}"
  >
    <table aria-label=${name}>
      <thead>
        <tr>
          <th scope="col" aria-label=${say('game.table.row')}>#</th>
          <th scope="col">${say('game.table.pegs')}</th>
          <th scope="col">${say('game.table.keyPegs')}</th>
          ${notes && html`<th scope="col">${say('guide.reasoning')}</th>`}
        </tr>
      </thead>
      <tbody>
        ${keyed(rows.length, top)} ${rest}
      </tbody>
    </table>
  </div>`;
}
