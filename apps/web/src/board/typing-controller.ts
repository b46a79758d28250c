import type { Rules } from '@codebreaker/engine';
import { parsePeg } from '@codebreaker/engine/notation/code';
import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** The keys of the form's tools. Where a tool's letter is a peg on this board, a sign takes its place. */
export function shortcutsOf(rules: Rules): { hold: string; notes: string } {
  const free = (letter: string, sign: string) => (parsePeg(rules, letter) === undefined ? letter : sign);
  return { hold: free('H', '*'), notes: free('X', '#') };
}

/** Offers its host the keys pressed anywhere on the page, except those that belong to another control. */
export class TypingController implements ReactiveController {
  readonly #host: HTMLElement;
  readonly #press: (event: KeyboardEvent) => boolean;

  /** `press` returns whether it used the key. */
  constructor(host: HTMLElement & ReactiveControllerHost, press: (event: KeyboardEvent) => boolean) {
    this.#host = host;
    this.#press = press;
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('keydown', this.#listen);
  }

  hostDisconnected(): void {
    removeEventListener('keydown', this.#listen);
  }

  readonly #listen = (event: KeyboardEvent) => {
    const path = event.composedPath().filter((node) => node instanceof Element);
    const [target] = path;
    const isOwn = target?.getRootNode() === this.#host.shadowRoot;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!isOwn && target?.matches('input:not([type=checkbox]), textarea, select')) return;
    if (event.key === 'Enter' && target?.matches('button, a, summary')) return;
    // Within an open dialog, only a form inside it listens; behind one, none does.
    const dialog = path.find((node) => node.matches('dialog'));
    if (dialog ? !dialog.contains(this.#host) : this.#host.closest('dialog')) return;
    if (this.#press(event)) event.preventDefault();
  };
}
