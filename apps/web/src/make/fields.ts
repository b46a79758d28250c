import { InputError } from '@codebreaker/engine';
import type { Sentence } from '@codebreaker/messages';
import type { Level } from '@codebreaker/solver/coach';
import { SolverError } from '@codebreaker/solver/solver-error';
import { listLevels } from '@codebreaker/solver/words';
import { dropDown } from '../ui/fields.ts';
import { html } from '../ui/html.ts';

// What the two makers' forms have in common.

export function levelField(label: Sentence, chosen: Level, choose: (level: Level) => void) {
  const levels = listLevels().map(({ level, title }) => [level, title] as const);
  return html`<label>${label} ${dropDown(levels, chosen, choose)}</label>`;
}

/** By value, so that a slip that is typed and taken back changes nothing. */
export const isSameForm = (one: object, other: object) => JSON.stringify(one) === JSON.stringify(other);

/** What to say beside the form. What went wrong in its worker, the coach has already said. */
export function faultOf(error: unknown): string {
  if (error instanceof InputError || error instanceof SolverError) return error.message;
  console.error(error);
  return '';
}
