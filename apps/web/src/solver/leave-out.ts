import { parseRiddle } from '@codebreaker/engine';
import { leaveOut, LineError } from '@codebreaker/engine/riddle/lines';
import { html, nothing, type TemplateResult } from 'lit';

/** If one line keeps the riddle in this field from being read, a button that leaves it out and tries again. */
export function leaveOutButton(field: HTMLTextAreaElement, again: () => void): TemplateResult | typeof nothing {
  const line = faultyLine(field.value);
  if (line === undefined) return nothing;
  const press = () => {
    field.value = leaveOut(field.value, line);
    again();
  };
  return html`<p><button type="button" @click=${press}>Leave out line ${line}</button></p>`;
}

function faultyLine(riddle: string): number | undefined {
  try {
    parseRiddle(riddle);
    return undefined;
  } catch (error) {
    return error instanceof LineError ? error.line : undefined;
  }
}
