import type { Rules } from '@codebreaker/engine';
import { symbolKind } from '@codebreaker/engine/rules';
import { say, sentences } from '@codebreaker/messages';
import {
  nameDrill,
  placeOfDrill,
  type Path,
  type Progress,
  type PuzzleSession,
  type PuzzleState,
} from '@codebreaker/referee';
import { nothing, type TemplateResult } from 'lit';
import '../coach/slide-card.ts';
import { earlierSteps } from '../coach/step-text.ts';
import { lessonLink } from '../links/train-links.ts';
import { html, linked } from '../ui/html.ts';
import type { PuzzleController } from './puzzle-controller.ts';

/** Whether a hint would cost the puzzle its place in the player's progress. */
const hasPrice = ({ state }: PuzzleSession) => state.hints === 0 && state.tries.length === 0 && !state.wasSeen;

/** What the coach said last: what is wrong with the answer, or the latest hint. */
export function latestWord({ session, objection }: PuzzleController) {
  const { slide } = session!.coaching;
  if (objection) return html`<p slot="coach" class="inset objection">${objection.text}</p>`;
  return (
    slide && html`<cb-slide slot="coach" role="region" aria-label=${say('coach.coach')} .slide=${slide}></cb-slide>`
  );
}

/** For the answer form. There is none once the hints have given the whole code. */
export function hintButton(play: PuzzleController): TemplateResult | typeof nothing {
  if (play.isAllTold) return nothing;
  const session = play.session!;
  return html`<button
    slot="action"
    class="hint"
    aria-describedby=${hasPrice(session) ? 'price' : nothing}
    @click=${() => play.goOn()}
  >
    ${play.isThinking ? say('common.thinking') : say(`game.next.${session.coaching.next}`)}
  </button>`;
}

/** What a hint costs, the lesson that the puzzle is a drill of, and the steps that have been told. */
export function coachNotes(session: PuzzleSession, lesson?: Progress): TemplateResult {
  const note =
    lesson && say('puzzle.lessonNote', { title: lesson.title, text: sentences(lesson.rule, ...lesson.points) });
  return html`${hasPrice(session) ? html`<p id="price" class="muted">${say('puzzle.onlyClean')}</p>` : nothing}
  ${note && html`<p>${linked(note, lessonLink(lesson.id))}</p>`} ${earlierSteps(session)}`;
}

export function introduction(rules: Rules): TemplateResult {
  return html`<p class="muted">
    ${say('puzzle.introduction')}
    ${say(rules.repeats ? 'common.mayRepeat' : 'common.noneRepeats', { kind: symbolKind(rules) })}
  </p>`;
}

/** The lesson that a puzzle is a drill of, and its place there. */
export function drillHeading(puzzle: PuzzleState, { lessons }: Path): TemplateResult | undefined {
  const lesson = lessons.find(({ id }) => id === puzzle.drill);
  return lesson && html`<p><b>${nameDrill(lesson, placeOfDrill(puzzle, lesson))}</b></p>`;
}
