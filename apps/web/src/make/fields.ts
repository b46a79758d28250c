import { InputError } from '@codebreaker/engine';
import type { Level } from '@codebreaker/solver';
import { SolverError } from '@codebreaker/solver/solver-error';
import { listLevels } from '@codebreaker/solver/words';
import { html } from 'lit';
import { valueOf } from '../ui/forms.ts';

// What the two makers' forms have in common.

export function levelField(label: string, chosen: Level, choose: (level: Level) => void) {
  return html`<label
    >${label}
    <select @change=${(event: Event) => choose(Number(valueOf(event)) as Level)}>
      ${listLevels().map(
        ({ level, title }) => html`<option value=${level} .selected=${level === chosen}>${level}: ${title}</option>`,
      )}
    </select>
  </label>`;
}

export function checkbox(label: string, isChecked: boolean, toggle: () => void) {
  return html`<label class="check"><input type="checkbox" .checked=${isChecked} @change=${toggle} />${label}</label>`;
}

/** By value, so that a slip that is typed and taken back changes nothing. */
export const isSameForm = (one: object, other: object) => JSON.stringify(one) === JSON.stringify(other);

/** What to say beside the form. What went wrong in its worker, the coach has already said. */
export function faultOf(error: unknown): string {
  if (error instanceof InputError || error instanceof SolverError) return error.message;
  console.error(error);
  return '';
}
