import type { Rules } from '@codebreaker/engine';
import { parsePeg } from '@codebreaker/engine/notation/code';
import { labelColor } from '@codebreaker/engine/words/board';
import { textOf } from '@codebreaker/messages';

const SPELLING_PAUSE_MS = 1000;

/** AZERTY has its digits under Shift, so a key of that row also stands for its digit. */
export function pegOfKey(rules: Rules, { key, code, shiftKey }: KeyboardEvent): number | undefined {
  const digit = shiftKey ? undefined : /^Digit(\d)$/.exec(code)?.[1];
  return key.length === 1 ? (parsePeg(rules, key) ?? parsePeg(rules, digit ?? '')) : undefined;
}

/** Reads the keys in one drop-down, which takes a color's letter, or its name if that is spelled out without a pause. */
export function createSpeller(): typeof pegOfKey {
  let spelled = { text: '', until: 0 };
  return (rules, event) => {
    const key = event.key.toLowerCase();
    const text = spelled.text + key;
    const names = event.timeStamp < spelled.until ? rules.colors.map((color) => textOf(labelColor(color))) : [];
    const named = names.findIndex((name) => name.toLowerCase().startsWith(text));
    spelled = { text: named === -1 ? key : text, until: event.timeStamp + SPELLING_PAUSE_MS };
    return named === -1 ? pegOfKey(rules, event) : named;
  };
}

/** The keys of the form's tools. Where a tool's letter is a peg on this board, a sign takes its place. */
export function shortcutsOf(rules: Rules): { hold: string; notes: string } {
  const free = (letter: string, sign: string) => (parsePeg(rules, letter) === undefined ? letter : sign);
  return { hold: free('H', '*'), notes: free('X', '#') };
}

/** A form is offered the keys pressed anywhere on the page, except those that belong to another control. */
export function isKeyFor(form: HTMLElement, event: KeyboardEvent): boolean {
  const path = event.composedPath().filter((node) => node instanceof Element);
  const [target] = path;
  const isOwn = target?.getRootNode() === form.shadowRoot;
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  if (!isOwn && target?.matches('input:not([type=checkbox]), textarea, select')) return false;
  if (event.key === 'Enter' && target?.matches('button, a, summary')) return false;
  // Within an open dialog, only a form inside it listens; behind one, none does.
  const dialog = path.find((node) => node.matches('dialog'));
  return dialog ? dialog.contains(form) : !form.closest('dialog');
}
