import type { Clue, Rules } from '@codebreaker/engine';
import type { RowVerdict } from '@codebreaker/referee';
import type { Drawing } from '@codebreaker/referee/drawing/marks';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { keyPegs } from './peg.ts';
import { markedPegs, rowVerdict } from './row-marks.ts';

export { guessTableStyles } from './guess-table.styles.ts';

/** Makes each row's number a button. Rows count from 1. */
export interface RowAction {
  readonly icon: TemplateResult;
  label(row: number): string;
  run(row: number): void;
}

interface TableOptions extends Drawing {
  readonly name?: string;
  readonly action?: RowAction;
  /** What each row says of a guess. */
  readonly verdicts?: readonly RowVerdict[];
  /** Reasoning for each row. It is read in order, so with it the first row is on top. */
  readonly notes?: readonly string[];
  readonly isInOrder?: boolean;
  /** How many rows of empty holes to show after those played. */
  readonly toCome?: number;
}

/** The rows of a game in their tray, the newest on top. */
export function guessTable(rules: Rules, clues: readonly Clue[], options: TableOptions = {}): TemplateResult {
  const { name = 'Guesses', action, marked, isSupposed, verdicts, notes, toCome = 0 } = options;
  const { isInOrder = Boolean(notes) } = options;
  const number = (row: number) =>
    action
      ? html`<button
          type="button"
          aria-label=${action.label(row)}
          title=${action.label(row)}
          @click=${() => action.run(row)}
        >
          ${row}${action.icon}
        </button>`
      : row;
  const rows = clues.map(
    (clue, index) =>
      html`<tr class=${marked?.includes(index + 1) ? 'marked' : ''}>
        <td>${number(index + 1)}</td>
        <td>${markedPegs(rules, clue, index + 1, options)}${verdicts && rowVerdict(rules, verdicts[index]!)}</td>
        <td>${keyPegs(rules, clue)}</td>
        ${notes && html`<td>${notes[index]}</td>`}
      </tr>`,
  );
  // The top row is keyed so that a new one is a new element, and can be seen to arrive.
  const [top, ...rest] = isInOrder ? rows : rows.reverse();
  const holes = html`<div class="holes">${Array.from({ length: rules.pegs }, () => html`<span></span>`)}</div>`;
  return html`<div
    class="guesses tray ${isInOrder ? '' : 'growing'} ${isSupposed ? 'supposed' : ''}"
    data-pegs=${rules.pegs}
  >
    <table aria-label=${name}>
      <thead>
        <tr>
          <th scope="col" aria-label="Row">#</th>
          <th scope="col">Code pegs</th>
          <th scope="col">Key pegs</th>
          ${notes && html`<th scope="col">Reasoning</th>`}
        </tr>
      </thead>
      <tbody>
        ${keyed(rows.length, top)} ${rest}
      </tbody>
    </table>
    ${toCome > 0 ? html`<div aria-hidden="true">${Array(toCome).fill(holes)}</div>` : nothing}
  </div>`;
}
