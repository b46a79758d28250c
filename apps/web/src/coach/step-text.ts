import type { Step } from '@codebreaker/solver';
import { css, html, type TemplateResult } from 'lit';
import { guideLink } from '../ui/guide-link.ts';

export function techniqueLink({ technique, title }: Step): TemplateResult {
  return guideLink(technique, title);
}

/** A step in full, for where no marks are drawn: with its premises or, for a supposition, the steps inside it. */
export function wholeStep(step: Step, isLabeled: boolean): TemplateResult {
  const inner =
    step.steps &&
    html`<p>${step.text}</p>
      ${stepList(step.steps, isLabeled)}`;
  return html`${inner}
    <p>${step.premises && html`<span class="premises">${step.premises}</span>`} ${step.closing ?? step.text}</p>`;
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
    color: color-mix(in srgb, var(--lit, var(--bar)) 60%, var(--ink));
  }
  .premises {
    color: var(--muted);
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
