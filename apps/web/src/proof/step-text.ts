import type { Step } from '@codebreaker/solver';
import { css, html, type TemplateResult } from 'lit';
import { guideLink } from '../ui/guide-link.ts';

/** The step's last words, with the conclusion in bold. */
export function stressed({ text, closing = text, conclusion }: Step): TemplateResult {
  return html`${closing.slice(0, -conclusion.length - 1)}<b>${conclusion}</b>.`;
}

export function techniqueLink({ technique, title }: Step): TemplateResult {
  return html`<p class="technique">${guideLink(technique, title)}</p>`;
}

/** A step in full: for a supposition, that is with the steps inside it. */
export function wholeStep(step: Step, isLabeled: boolean): TemplateResult {
  const inner =
    step.steps &&
    html`<p>${step.text}</p>
      ${stepList(step.steps, isLabeled)}`;
  return html`${inner}
    <p>${stressed(step)}</p>`;
}

export function stepList(steps: readonly Step[], isLabeled: boolean): TemplateResult {
  const item = (step: Step) =>
    html`<li>
      <span class="label">${isLabeled ? step.label : '•'}</span>
      <div>${wholeStep(step, isLabeled)}</div>
    </li>`;
  return html`<ol class="steps">
    ${steps.map(item)}
  </ol>`;
}

export const stepStyles = css`
  .technique {
    font-size: 0.8125rem;
    font-weight: 600;
  }
  .steps {
    list-style: none;
    font-size: 0.9375rem;
  }
  .steps li {
    display: flex;
    gap: 8px;
    padding-block: 4px;
  }
  .steps li > div {
    min-width: 0;
  }
  .label {
    flex: none;
    min-width: 1.1em;
    color: var(--muted);
  }
`;
