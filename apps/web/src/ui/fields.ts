import type { Sentence, Value } from '@codebreaker/messages';
import { nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { valueOf } from './forms.ts';
import { html } from './html.ts';

export const checkbox = (label: Sentence, isChecked: boolean, toggle: () => void) =>
  html`<label class="check"><input type="checkbox" .checked=${live(isChecked)} @change=${toggle} />${label}</label>`;

export function textField(label: Sentence, text: string, change: (text: string) => void, mode = 'text') {
  const type = (event: Event) => change(valueOf(event));
  return html`<label>${label}<input inputmode=${mode} autocomplete="off" .value=${text} @input=${type} /></label>`;
}

export type Option<T> = readonly [value: T, name: Value];

/** It needs a `name` unless it stands in a label. */
export function dropDown<T>(options: Option<T>[], chosen: T, choose: (value: T) => void, name?: Sentence) {
  const change = ({ target }: Event) => choose(options[(target as HTMLSelectElement).selectedIndex]![0]);
  return html`<select aria-label=${name ?? nothing} @change=${change}>
    ${options.map(([value, name]) => html`<option value=${value ?? ''} .selected=${live(value === chosen)}>${name}</option>`)}
  </select>`;
}
