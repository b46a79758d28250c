import { say, type Sentence } from '@codebreaker/messages';
import type { Progress } from '@codebreaker/referee';
import { slidesOfLesson } from '@codebreaker/referee/drawing/slides';
import { css, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { until } from 'lit/directives/until.js';
import '../coach/stepper.ts';
import { drillLink } from '../links/train-links.ts';
import { coach } from '../services/coach.ts';
import { html } from '../ui/html.ts';
import { listOf } from '../ui/lists.ts';

/** A lesson of either course: its rule, its examples drawn on the rows, and the way to its drills. */
export function lessonCard(lesson: Progress, place: Sentence): TemplateResult {
  const { id, title, rule, points, drill, drills, isLearned } = lesson;
  const hardest = drills.length;
  const start = isLearned ? say('train.oneMore') : say('train.start', { drill, hardest });
  return html`<section class="card lesson" aria-labelledby="title">
    <p class="muted">${place}</p>
    <h2 id="title" class="headline">${title}</h2>
    <p><b>${rule}</b></p>
    ${points.length > 0 ? listOf(points, 'bulleted') : nothing}
    ${guard([id], () => until(examplesOf(id).catch(console.error)))}
    <a class="button primary" href=${drillLink(lesson)}>${start}</a>
    ${drill < hardest ? html`<a class="jump muted" href=${drillLink(lesson, hardest)}>${say('train.hardest')}</a>` : nothing}
  </section>`;
}

async function examplesOf(id: Progress['id']): Promise<TemplateResult> {
  const examples = await coach.listExamples(id);
  return html`<cb-stepper .slides=${slidesOfLesson(examples)} .from=${examples[0]!.focus}></cb-stepper>`;
}

export const lessonStyles = css`
  .lesson h2 {
    margin-top: -10px;
  }
  .lesson ul {
    font-size: 0.9375rem;
  }
  .jump {
    display: grid;
    place-items: center;
    min-height: var(--target);
    margin-block: -10px;
    text-align: center;
  }
`;
