import type { Rules } from '@codebreaker/engine';
import { parsePeg } from '@codebreaker/engine/notation/code';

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
