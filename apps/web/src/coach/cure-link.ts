import { lessonForHabit } from '@codebreaker/solver/coach/course/courses';
import { html, type TemplateResult } from 'lit';
import { lessonLink } from '../links/train-links.ts';

/** A link to the lesson that cures a habit, if there is one. */
export function cureLink(habit: string): TemplateResult | undefined {
  const lesson = lessonForHabit(habit);
  return lesson && html`<a href=${lessonLink(lesson.id)}>Take the lesson "${lesson.title}"</a>`;
}
