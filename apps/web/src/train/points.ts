import { css, html, type TemplateResult } from 'lit';

/** How to follow a lesson's rule. */
export function pointList(points: readonly string[]): TemplateResult {
  return html`<ul class="points">
    ${points.map((point) => html`<li>${point}</li>`)}
  </ul>`;
}

export const pointStyles = css`
  .points {
    display: grid;
    gap: 4px;
    padding-left: 1.1rem;
    font-size: 0.9375rem;
  }
`;
