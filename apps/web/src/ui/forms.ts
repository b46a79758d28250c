import type { Sentence } from '@codebreaker/messages';
import type { TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { html } from './html.ts';

/** A submit listener that stays on the page, and hands over the form's fields by name. */
export function onSubmit(handle: (field: (name: string) => string) => void): (event: SubmitEvent) => void {
  return (event) => {
    event.preventDefault();
    const data = new FormData(event.target as HTMLFormElement);
    handle((name) => (data.get(name) as string | null) ?? '');
  };
}

export function valueOf(event: Event): string {
  return (event.target as HTMLInputElement | HTMLSelectElement).value;
}

export function checkbox(label: Sentence, isChecked: boolean, toggle: () => void): TemplateResult {
  return html`<label class="check"
    ><input type="checkbox" .checked=${live(isChecked)} @change=${toggle} />${label}</label
  >`;
}
