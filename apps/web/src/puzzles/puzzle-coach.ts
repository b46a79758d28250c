import type { Rules } from '@codebreaker/engine';
import { colorNoun } from '@codebreaker/engine/rules';
import type { Progress, PuzzleSession } from '@codebreaker/referee';
import { html, nothing, type TemplateResult } from 'lit';
import '../coach/hint-list.ts';
import { lessonLink } from '../links/train-links.ts';
import type { PuzzleController } from './puzzle-controller.ts';

/** Whether a hint would cost the puzzle its place in the player's progress. */
const hasPrice = ({ state }: PuzzleSession) => state.hints === 0 && state.tries.length === 0 && !state.wasSeen;

/** What the coach said last: what is wrong with the answer, or the latest hint. */
export function latestWord({ session, objection, frame }: PuzzleController): TemplateResult | typeof nothing {
  const { state, hints } = session!;
  if (objection) return html`<p class="inset objection">${objection.text}</p>`;
  if (hints.length === 0) return nothing;
  return html`<cb-hint-list
    class="coaching"
    .rules=${state.rules}
    .clues=${state.clues}
    .hints=${hints.slice(-1)}
    .frame=${frame}
  ></cb-hint-list>`;
}

/** For the answer form. There is none once the hints have given the whole code. */
export function hintButton(play: PuzzleController): TemplateResult | typeof nothing {
  if (play.isAllTold) return nothing;
  const session = play.session!;
  const label = play.isWalking
    ? 'Next step'
    : session.hints.at(-1)?.kind === 'look'
      ? 'Show me the step'
      : 'Where do I look next?';
  return html`<button
    slot="action"
    class="hint"
    aria-describedby=${hasPrice(session) ? 'price' : nothing}
    @click=${() => play.goOn()}
  >
    ${play.isThinking ? 'Thinking…' : label}
  </button>`;
}

/** What a hint costs, the lesson that the puzzle is a drill of, and the steps that have been told. */
export function coachNotes(session: PuzzleSession, lesson?: Progress): TemplateResult {
  // Where to look, and which note to doubt, are of no use once the next hint has come.
  const earlier = session.hints.slice(0, -1).filter(({ kind }) => kind === 'step');
  return html`${hasPrice(session) ? html`<p id="price" class="muted">A hint starts from your notes. With one, this puzzle will not count as progress.</p>` : nothing}
  ${
    lesson &&
    html`<p>
      <a href=${lessonLink(lesson.id)}><b>${lesson.title}</b></a
      >. ${[lesson.rule, ...lesson.points].join(' ')}
    </p>`
  }
  ${
    earlier.length > 0
      ? html`<details>
          <summary class="muted">Earlier steps</summary>
          <cb-hint-list past .rules=${session.state.rules} .hints=${earlier}></cb-hint-list>
        </details>`
      : nothing
  }`;
}

export function introduction(rules: Rules): TemplateResult {
  const noun = colorNoun(rules);
  return html`<p class="muted">
    Find the one code that gives each row its key pegs: black for a right ${noun} in the right slot, and white for one
    in the wrong slot. ${rules.repeats ? `A ${noun} may repeat.` : `No ${noun} repeats.`}
  </p>`;
}
