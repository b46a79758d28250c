import type { Sentence } from '@codebreaker/messages';
import { TAUGHT } from '@codebreaker/solver/courses';
import type { TemplateResult } from 'lit';
import { html } from '../ui/html.ts';
import { lessonLink } from './train-links.ts';

/** Where to read more on a habit or a technique: its own lesson, or else the guide. It opens beside the game. */
export function guideLink(id: string, label: Sentence | TemplateResult): TemplateResult {
  const link = TAUGHT.some((taught) => taught === id) ? lessonLink(id) : `how-to-play.html#${id}`;
  return html`<a href=${link} target="_blank">${label}</a>`;
}
