import { html, type TemplateResult } from 'lit';

/** A link to a habit's or a technique's part of the guide, which opens beside the game. */
export function guideLink(id: string, label: string | TemplateResult): TemplateResult {
  return html`<a href="how-to-play.html#${id}" target="_blank">${label}</a>`;
}
