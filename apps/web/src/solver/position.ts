import { describeFeedback, plural, type Clue } from '@codebreaker/engine';
import { describeAdvice, describeConflict, describeRemaining, type Conflict } from '@codebreaker/solver';
import { css, html, nothing, type TemplateResult } from 'lit';
import { codePegs, keyPegs, phrase } from '../board/peg.ts';
import type { Position } from './solver-controller.ts';
import type { Sheet } from './sheet.ts';

interface Actions {
  /** Takes the rows with one of them corrected. */
  readonly mend: (clues: readonly Clue[]) => void;
  readonly showProof: () => void;
}

/** What the solver makes of the rows. */
export function positionReport(sheet: Sheet, position: Position, actions: Actions): TemplateResult {
  const { rules } = sheet;
  if (position.kind === 'conflict') return conflictReport(sheet, position.conflict, actions);
  if (position.kind === 'solved') {
    return html`<p class="headline">Solved in ${plural(position.guesses, 'guess')}</p>
      <p class="solved">${codePegs(rules, position.code)}</p>`;
  }
  const { advice, fewCodes } = position;
  const list = html`<ul class="few" aria-label="Codes that fit">
    ${fewCodes.map((code) => html`<li>${codePegs(rules, code)}</li>`)}
  </ul>`;
  return html`<p><b>${describeRemaining(advice.remaining)}</b></p>
    ${fewCodes.length > 1 ? list : nothing}
    <p class=${fewCodes.length === 1 ? 'solved' : ''}>${phrase(rules, describeAdvice(advice))}</p>
    ${fewCodes.length > 0 && sheet.clues.length > 0 ? proofButton(actions.showProof) : nothing}`;
}

function conflictReport({ rules, clues }: Sheet, conflict: Conflict, { mend, showProof }: Actions) {
  const { offer, rows } = describeConflict(clues, conflict);
  const option = (row: number, clue: Clue) => {
    const label = `Change row ${row} to ${describeFeedback(clue)}`;
    return html`<button aria-label=${label} title=${label} @click=${() => mend(clues.with(row - 1, clue))}>
      ${keyPegs(rules, clue)}
    </button>`;
  };
  return html`<p>No code fits. ${conflict.verdict} ${offer}</p>
    ${rows.map(
      ({ row, now, options }) =>
        html`<p class="now"><b>Row ${row}</b> ${codePegs(rules, now.guess)} from ${keyPegs(rules, now)} to:</p>
          <div class="options">${options.map((clue) => option(row, clue))}</div>`,
    )}
    ${proofButton(showProof)}`;
}

function proofButton(show: () => void) {
  return html`<p><button @click=${show}>Show me why</button></p>`;
}

export const positionStyles = css`
  .position {
    gap: 6px;
    scroll-margin: 12px;
  }
  .solved {
    --peg: 34px;
  }
  .few {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 16px;
    list-style: none;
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
