import type { Clue, Rules } from '@codebreaker/engine';
import { describeFeedback } from '@codebreaker/engine/feedback';
import { plural } from '@codebreaker/engine/words';
import type { Conflict } from '@codebreaker/solver';
import { describeAdvice, describeRemaining } from '@codebreaker/solver/words/commentary';
import type { WithoutRepeats } from '@codebreaker/solver/coach/without-repeats';
import { describeConflict, type Correction } from '@codebreaker/solver/words/corrections';
import { describeWithoutRepeats } from '@codebreaker/solver/words/repeats';
import { css, html, nothing, type TemplateResult } from 'lit';
import { codePegs, keyPegs, phrase } from '../board/peg.ts';
import type { Position } from './solver-controller.ts';
import type { Sheet } from './sheet.ts';

interface Actions {
  /** Takes the rows with one of them corrected. */
  readonly mend: (clues: readonly Clue[]) => void;
  readonly showProof: () => void;
  readonly moveTo: (rules: Rules) => void;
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
    ${fewCodes.length > 0 && sheet.clues.length > 0 ? proofButton(actions.showProof) : nothing}
    ${isWorthAsking(sheet, position.withoutRepeats) ? repeatsOffer(position.withoutRepeats, actions) : nothing}`;
}

/** Early in a game that is typed in row by row, the player knows the rules and the other count is only noise. */
function isWorthAsking({ pasted }: Sheet, other?: WithoutRepeats): other is WithoutRepeats {
  return other !== undefined && (pasted !== undefined || other.codes.length === other.remaining);
}

function repeatsOffer(other: WithoutRepeats, { moveTo }: Actions) {
  return html`<p class="other">${phrase(other.rules, describeWithoutRepeats(other))}</p>
    <p><button @click=${() => moveTo(other.rules)}>Solve it without repeats</button></p>`;
}

function conflictReport({ rules, clues }: Sheet, conflict: Conflict, { mend, showProof }: Actions) {
  const { offer, rows } = describeConflict(clues, conflict);
  const option = (row: number, { isSwap, ...clue }: Correction) => {
    const counts = describeFeedback(clue);
    return html`<button aria-label="Change row ${row} to ${counts}" @click=${() => mend(clues.with(row - 1, clue))}>
      ${keyPegs(rules, clue)}
      <span>${counts}${isSwap ? html`<small class="muted">Black and white swapped</small>` : nothing}</span>
    </button>`;
  };
  return html`<p>No code fits. ${conflict.verdict} ${offer}</p>
    ${rows.map(
      ({ row, now, options }) =>
        html`<p class="now">
            <b>Row ${row}</b> ${codePegs(rules, now.guess)} has ${describeFeedback(now)}. Change it to:
          </p>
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
  .other {
    margin-top: 6px;
  }
  .options {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .options button {
    display: flex;
    align-items: center;
    gap: 8px;
    border-color: var(--edge);
    padding: 4px 10px 4px 4px;
    text-align: left;
  }
  .options small {
    display: block;
    font-weight: normal;
  }
`;
