import { parseBoard, type Riddle } from '@codebreaker/engine';
import { describeFeedback } from '@codebreaker/engine/feedback';
import { colorNoun } from '@codebreaker/engine/rules';
import { listOf, plural } from '@codebreaker/engine/words';
import { describeRules, symbolWords } from '@codebreaker/engine/words/board';
import { describeUnused } from '@codebreaker/engine/words/riddle';
import type { Impasse, Position } from '@codebreaker/referee/solving/position';
import type { Problem } from '@codebreaker/referee/solving/problem';
import type { Solving } from '@codebreaker/referee/solving/solving';
import { css, html, nothing, type TemplateResult } from 'lit';
import { codePegs, keyPegs, phrase } from '../board/peg.ts';

type Change = (work: (solving: Solving) => void) => void;

/** So many unused lines are shown beside the codes. More are left to the list under the riddle. */
const FEW_LINES = 3;

/** What the solver makes of the rows. */
export function positionReport(problem: Problem, position: Position, change: Change): TemplateResult {
  const { rules, riddle } = problem;
  if (position.kind === 'conflict') return conflictReport(problem, position, change);
  if (position.kind === 'solved') {
    return html`<p class="headline">Solved in ${plural(position.guesses, 'guess')}</p>
      <p class="solved">${codePegs(rules, position.code)}</p>`;
  }
  const { advice, fitting, withoutRepeats: other } = position;
  const isOne = fitting.remaining === 1;
  const list = html`<ul class="few" aria-label="Codes that fit">
    ${fitting.codes.map((code) => html`<li>${codePegs(rules, code)}</li>`)}
  </ul>`;
  const unused = isOne ? [] : (riddle?.skipped ?? []);
  // Early in a game that is typed in row by row, the player knows the rules and the other count is only noise.
  const repeatsOffer =
    other && (riddle || other.codes.length === other.remaining)
      ? html`<p class="other">${phrase(other.rules, other.text)}</p>
          <p>
            <button @click=${() => change((solving) => solving.moveTo(other.rules))}>Solve it without repeats</button>
          </p>`
      : nothing;
  return html`<p><b>${fitting.text}</b></p>
    ${fitting.areFew && !isOne ? list : nothing}
    ${unused.length > 0 ? html`<p>${describeUnused(unused.length)}</p>` : nothing}
    ${unused.length <= FEW_LINES ? unused.map(({ text }) => html`<p class="muted" dir="auto">${text}</p>`) : nothing}
    <p class=${isOne ? 'solved' : ''}>${phrase(rules, advice.text)}</p>
    ${repeatsOffer}`;
}

function conflictReport({ rules }: Problem, { conflict, corrections }: Impasse, change: Change) {
  const rows = corrections.rows.map(({ row, now, options }) => {
    const buttons = options.map(({ isSwap, ...clue }) => {
      const counts = describeFeedback(clue);
      return html`<button
        aria-label="Change row ${row} to ${counts}"
        @click=${() => change((solving) => solving.enter(clue, row))}
      >
        ${keyPegs(rules, clue)}
        <span>${counts}${isSwap ? html`<small class="muted">Black and white swapped</small>` : nothing}</span>
      </button>`;
    });
    return html`<p class="now">
        <b>Row ${row}</b> ${codePegs(rules, now.guess)} has ${describeFeedback(now)}. Change it to:
      </p>
      <div class="options">${buttons}</div>`;
  });
  return html`<p>No code fits. ${conflict.verdict} ${corrections.offer}</p>
    ${rows}`;
}

/** Says what the board has done to the rows, or which board a riddle suggests. */
export function boardNote({ problem: { riddle, pasted, clues }, lost }: Solving, change: Change) {
  if (riddle) return inferenceNote(riddle, change);
  if (pasted && clues.length === 0) return html`<p class="error">The riddle does not fit this board.</p>`;
  if (lost.length === 0) return nothing;
  const text =
    lost.length === 1
      ? `Row ${lost[0]} is not legal on this board, and is left out. Undo brings it back.`
      : `Rows ${listOf(lost)} are not legal on this board, and are left out. Undo brings them back.`;
  return html`<p class="error">${text}</p>`;
}

function inferenceNote({ rules, inferred }: Riddle, change: Change) {
  const board = `${describeRules(inferred)}${inferred.repeats ? ', repeats allowed' : ''}`;
  if (rules.key === inferred.key) return html`<p class="muted">Going by the rows, the board has ${board}.</p>`;
  const arePlaces = colorNoun(inferred) === 'digit' && colorNoun(rules) === 'color';
  const differsInRepeats = !rules.repeats && parseBoard(rules.key, { repeats: true }).key === inferred.key;
  const offer = arePlaces ? 'Use the board of digits' : differsInRepeats ? 'Allow repeats' : 'Use that board';
  return html`<p class="muted">
      ${arePlaces ? `Digits stand for colors here (1 is ${symbolWords(rules, 0).name}).` : nothing} The rows alone
      suggest ${board}.
    </p>
    <p><button @click=${() => change((solving) => solving.moveTo(inferred))}>${offer}</button></p>`;
}

export const positionStyles = css`
  .position {
    gap: 6px;
    scroll-margin: 12px;
    overflow-wrap: anywhere;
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
