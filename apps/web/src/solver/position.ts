import { parseBoard, type Riddle, type Rules } from '@codebreaker/engine';
import { pegsOf } from '@codebreaker/engine/code';
import { describeFeedback } from '@codebreaker/engine/feedback';
import { symbolKind } from '@codebreaker/engine/rules';
import { describeDigits, describeRules } from '@codebreaker/engine/words/board';
import { list, say, type Sentence } from '@codebreaker/messages';
import type { Impasse, Position } from '@codebreaker/referee/solving/position';
import type { Problem } from '@codebreaker/referee/solving/problem';
import type { Solving } from '@codebreaker/referee/solving/solving';
import { css, nothing, type TemplateResult } from 'lit';
import { html } from '../ui/html.ts';
import { codePegs, keyPegs } from '../ui/peg.ts';

type Change = (work: (solving: Solving) => void) => void;

/** So many unused lines are shown beside the codes. More are left to the list under the riddle. */
const FEW_LINES = 3;

/** What the solver makes of the rows. */
export function positionReport(problem: Problem, position: Position, change: Change): TemplateResult {
  const { rules, riddle } = problem;
  if (position.kind === 'conflict') return conflictReport(problem, position, change);
  if (position.kind === 'solved') {
    return html`<p class="headline">${say('solve.solved', { count: position.guesses })}</p>
      <p class="solved">${codePegs(rules, position.code)}</p>`;
  }
  const { advice, fitting, withoutRepeats: other } = position;
  const isOne = fitting.remaining === 1;
  const codes = fitting.codes.map((code) => html`<li>${codePegs(rules, code)}</li>`);
  const list = html`<ul class="wrapping few" aria-label=${say('solve.fitting')}>
    ${codes}
  </ul>`;
  const unused = isOne ? [] : (riddle?.skipped ?? []);
  // Early in a game that is typed in row by row, the player knows the rules and the other count is only noise.
  const isOtherWanted = other && (riddle || other.codes.length === other.remaining);
  return html`<p><b>${fitting.text}</b></p>
    ${fitting.areFew && !isOne ? list : nothing}
    ${unused.length > 0 ? html`<p>${say('riddle.unused', { count: unused.length })}</p>` : nothing}
    ${unused.length <= FEW_LINES ? unused.map(({ text }) => html`<p class="muted" dir="auto">${text}</p>`) : nothing}
    <p class=${isOne ? 'solved' : ''}>${advice.text}</p>
    ${
      isOtherWanted
        ? html`<p class="other">${other.text}</p>
            ${boardOffer(other.rules, say('solve.withoutRepeats'), change)}`
        : nothing
    }`;
}

function conflictReport({ rules }: Problem, { conflict, corrections }: Impasse, change: Change) {
  const rows = corrections.rows.map(({ row, now, options }) => {
    const buttons = options.map(({ isSwap, ...clue }) => {
      const counts = describeFeedback(clue);
      return html`<button
        class="beside"
        aria-label=${say('solve.change', { row, counts })}
        @click=${() => change((solving) => solving.enter(clue, row))}
      >
        ${keyPegs(rules, clue)}
        <span>${counts}${isSwap ? html`<small class="muted">${say('solve.swapped')}</small>` : nothing}</span>
      </button>`;
    });
    return html`<p>${say('solve.now', { row, guess: pegsOf(rules, now.guess), counts: describeFeedback(now) })}</p>
      <div class="wrapping tight options">${buttons}</div>`;
  });
  return html`<p>${say('solve.noCodeFits')} ${conflict.verdict} ${corrections.offer}</p>
    ${rows}`;
}

/** Says what the board has done to the rows, or which board a riddle suggests. */
export function boardNote({ problem: { riddle, pasted, clues }, lost }: Solving, change: Change) {
  if (riddle) return inferenceNote(riddle, change);
  if (pasted && clues.length === 0) return html`<p class="error">${say('solve.otherBoard')}</p>`;
  if (lost.length === 0) return nothing;
  return html`<p class="error">${say('solve.lost', { rows: list('and', lost) })}</p>`;
}

function inferenceNote({ rules, inferred }: Riddle, change: Change) {
  const board = list('comma', [describeRules(inferred), inferred.repeats && say('solve.repeatsAllowed')]);
  const suggestion = say('solve.suggested', { board });
  if (rules.key === inferred.key) return html`<p class="muted">${suggestion}</p>`;
  const arePlaces = symbolKind(inferred) === 'digit' && symbolKind(rules) === 'color';
  const differsInRepeats = !rules.repeats && parseBoard(rules.key, { repeats: true }).key === inferred.key;
  const offer = differsInRepeats ? say('solve.allowRepeats') : say('solve.useBoard');
  return html`<p class="muted">${arePlaces ? describeDigits(rules) : nothing} ${suggestion}</p>
    ${boardOffer(inferred, offer, change)}`;
}

const boardOffer = (rules: Rules, label: Sentence, change: Change) =>
  html`<p><button @click=${() => change((solving) => solving.moveTo(rules))}>${label}</button></p>`;

export const positionStyles = css`
  .position {
    scroll-margin: 12px;
  }
  .solved {
    --peg: 34px;
  }
  .few {
    gap: 2px 16px;
  }
  .other {
    margin-top: 6px;
  }
  .options button {
    border-color: var(--edge);
    padding: 4px 10px 4px 4px;
    text-align: start;
  }
  .options small {
    display: block;
    font-weight: normal;
  }
`;
