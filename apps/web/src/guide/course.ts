import { slidesOfLesson } from '@codebreaker/referee/drawing/slides';
import { listExamples } from '@codebreaker/solver/coach/course/examples';
import { choosingCourse } from '@codebreaker/solver/coach/course/courses';
import { html, type TemplateResult } from 'lit';
import { lessonLink, TRAIN_LINK } from '../links/train-links.ts';
import type { Show } from './show.ts';

/** The course on choosing, from the same data as Train, so that the two always agree. */
export function choosing(show: Show): TemplateResult {
  return html`
    <p>
      Most turns come while dozens of codes still fit and little can be proved, so most of your score comes from how you
      choose. These five rules take you close to perfect play, which needs 4.34 guesses on average. Nearly all of the
      gain is in the first: someone who minds only their last two rows needs about eight.
      <a href=${TRAIN_LINK}>Train</a> has drills for each.
    </p>
    ${choosingCourse().map(({ id, title, rule, points, worth }) => {
      const [example] = listExamples(id).slice(-1);
      const story = slidesOfLesson([example!]).flatMap(({ text }) => [...text, ' ']);
      return html`<h3 id=${id}>${title}</h3>
        <p><strong>${rule}</strong></p>
        <ul>
          ${points.map((point) => html`<li>${point}</li>`)}
        </ul>
        ${show.glimpse(example!.clues, story)}
        <p>
          Learn this far, and you need ${worth.toFixed(2)} guesses on average.
          <a href=${lessonLink(id)}>Drills for "${title}"</a>
        </p>`;
    })}
  `;
}
