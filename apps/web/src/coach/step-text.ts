import { say } from '@codebreaker/messages';
import type { Session } from '@codebreaker/referee';
import type { Step } from '@codebreaker/solver/coach';
import { css, nothing, type TemplateResult } from 'lit';
import { html } from '../ui/html.ts';

/** A step in full, for where no marks are drawn: with its premises or, for a supposition, the steps inside it. */
function wholeStep(step: Step, isLabeled: boolean): TemplateResult {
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

/** The steps that the hints have proved, folded away. The latest is left out while it is on show. */
export function earlierSteps({ hints, coaching }: Pick<Session<unknown, unknown>, 'hints' | 'coaching'>) {
  const steps = hints.flatMap(({ step }) => step ?? []).slice(0, coaching.slide?.step ? -1 : undefined);
  if (steps.length === 0) return nothing;
  return html`<details>
    <summary class="muted">${say('proof.earlier')}</summary>
    ${stepList(steps, false)}
  </details>`;
}

export const stepStyles = css`
  .premises {
    color: var(--muted);
  }
  .steps {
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
