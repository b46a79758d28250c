import type { PuzzleRows } from '@codebreaker/engine/parts';
import { css, html, type TemplateResult } from 'lit';
import { guessTable, guessTableStyles } from '../board/guess-table.ts';
import { codePegs, keyPegs, pegStyles } from '../board/peg.ts';

/** A puzzle's rows, the first on top, with some of them lit. */
export function puzzleRows({ rules, clues }: PuzzleRows, marked?: readonly number[]): TemplateResult {
  return guessTable(rules, clues, { name: 'Rows', marked, isInOrder: true });
}

/** The rows that a sentence speaks of, repeated beside it for a screen that cannot show both at once. */
export function citedRows({ rules, clues }: PuzzleRows, rows: readonly number[] = []): TemplateResult[] {
  return rows.map((row) => {
    const clue = clues[row - 1]!;
    return html`<p class="cited">Row ${row} ${codePegs(rules, clue.guess)} ${keyPegs(rules, clue)}</p>`;
  });
}

export const rowStyles = [
  pegStyles,
  guessTableStyles,
  css`
    .guesses th {
      padding: 0;
      font-size: 0;
    }
    .guesses td {
      padding: 4px 0;
    }
    .guesses td > .code {
      justify-content: space-around;
    }
    .guesses tbody {
      border-bottom: 1px solid var(--line);
    }
    .cited {
      display: flex;
      flex-wrap: wrap;
      align-items: center;
      gap: 2px 10px;
      font-size: 0.875rem;
    }
    .cited .keys {
      zoom: 0.68;
    }
    @media (min-width: 54rem) {
      .cited {
        display: none;
      }
    }
  `,
];
