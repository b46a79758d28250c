import type { Clue, Rules } from '@codebreaker/engine';
import { css, html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { codePegs, keyPegs } from './peg.ts';

/** Makes each row's number a button. Rows count from 1. */
export interface RowAction {
  readonly icon: TemplateResult;
  label(row: number): string;
  run(row: number): void;
}

interface TableOptions {
  readonly name?: string;
  readonly action?: RowAction;
  /** Rows to draw attention to. */
  readonly marked?: readonly number[];
  /** Reasoning for each row. It is read in order, so with it the first row is on top. */
  readonly notes?: readonly string[];
  readonly isInOrder?: boolean;
}

/** The rows of a game, the newest on top. */
export function guessTable(
  rules: Rules,
  clues: readonly Clue[],
  { name = 'Guesses', action, marked, notes, isInOrder = Boolean(notes) }: TableOptions = {},
): TemplateResult {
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
        <td>${codePegs(rules, clue.guess)}</td>
        <td>${keyPegs(rules, clue)}</td>
        ${notes && html`<td>${notes[index]}</td>`}
      </tr>`,
  );
  // The top row is keyed so that a new one is a new element, and can be seen to arrive.
  const [top, ...rest] = isInOrder ? rows : rows.reverse();
  return html`<div class="guesses" data-pegs=${rules.pegs}>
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
  </div>`;
}

export const guessTableStyles = css`
  .guesses {
    container-type: inline-size;
    --across: 4;
  }
  .guesses[data-pegs='5'] {
    --across: 5;
  }
  .guesses[data-pegs='6'] {
    --across: 6;
  }
  .guesses[data-pegs='7'] {
    --across: 7;
  }
  .guesses table {
    --peg: min(42px, (100cqi - 104px) / var(--across) - 2px);
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    text-align: center;
  }
  .guesses th {
    padding: 0 0 6px;
    color: var(--muted);
    font-size: 0.75rem;
    font-weight: 500;
  }
  .guesses th:first-child {
    width: 44px;
  }
  .guesses th:nth-child(3) {
    width: 56px;
  }
  .guesses td {
    border-top: 1px solid var(--line);
    padding: 7px 0;
    color: var(--muted);
  }
  .guesses td > .code {
    display: flex;
    justify-content: space-evenly;
    gap: 0;
  }
  .guesses button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 3px;
    width: 44px;
    border: 0;
    padding: 0;
    background: none;
    font-weight: 400;
  }
  .guesses button:hover {
    color: var(--ink);
  }
  .guesses .marked {
    background: color-mix(in srgb, var(--bar) 14%, transparent);
  }
  .guesses .marked td:first-child {
    border-left: 3px solid var(--bar);
    color: var(--ink);
  }
`;
