import { InputError } from '@codebreaker/engine';
import type { Maybe, Value } from '@codebreaker/messages';
import type { TemplateResult } from 'lit';
import { html } from './html.ts';

/** A place for what was wrong with an entry, read out when it changes. */
export function errorLine(message: Value): TemplateResult {
  return html`<p class=${message ? 'error' : 'idle'} role="alert">${message}</p>`;
}

/** The same for any other news. */
export function statusLine(message: Maybe | string, look = ''): TemplateResult {
  return html`<p class=${message ? look : 'idle'} role="status">${message || ''}</p>`;
}

/** Runs work on something a player entered, and returns what was wrong with it, or an empty string. */
export function complaintOf(work: () => void): string {
  try {
    work();
    return '';
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
