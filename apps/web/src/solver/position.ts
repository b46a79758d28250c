import { describeFeedback, plural, type Clue } from '@codebreaker/engine';
import {
  describeAdvice,
  describeConflict,
  describeRemaining,
  type Conflict,
  type Consultation,
} from '@codebreaker/solver';
import { css, html, type TemplateResult } from 'lit';
import { codePegs, keyPegs, phrase } from '../board/peg.ts';
import type { Sheet } from './sheet.ts';

/** Takes the rows with one of them corrected. */
type Mend = (clues: readonly Clue[]) => void;

/** What the solver makes of the rows. */
export function positionReport(sheet: Sheet, position: Consultation, mend: Mend): TemplateResult {
  const { rules } = sheet;
  if (position.kind === 'conflict') return conflictReport(sheet, position.conflict, mend);
  if (position.kind === 'solved') {
    return html`<p class="headline">Solved in ${plural(position.guesses, 'guess')}</p>
      <p class="solved">${codePegs(rules, position.code)}</p>`;
  }
  return html`<p><b>${describeRemaining(position.advice.remaining)}</b></p>
    <p>${phrase(rules, describeAdvice(position.advice))}</p>`;
}

function conflictReport({ rules, clues }: Sheet, conflict: Conflict, mend: Mend) {
  const { text, rows } = describeConflict(clues, conflict);
  const option = (row: number, clue: Clue) => {
    const label = `Change row ${row} to ${describeFeedback(clue)}`;
    return html`<button aria-label=${label} title=${label} @click=${() => mend(clues.with(row - 1, clue))}>
      ${keyPegs(rules, clue)}
    </button>`;
  };
  return html`<p>${text}</p>
    ${rows.map(
      ({ row, now, options }) =>
        html`<p class="now"><b>Row ${row}</b> ${codePegs(rules, now.guess)} from ${keyPegs(rules, now)} to:</p>
          <div class="options">${options.map((clue) => option(row, clue))}</div>`,
    )}`;
}

export const positionStyles = css`
  .position {
    gap: 6px;
    scroll-margin: 12px;
  }
  .solved {
    --peg: 34px;
  }
  .now .keys {
    zoom: 0.68;
  }
  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .options button {
    border-color: var(--edge);
    padding: 4px;
  }
`;
