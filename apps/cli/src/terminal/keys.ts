import { emitKeypressEvents, type Interface, type Key as Keypress } from 'node:readline';
import type { Readable } from 'node:stream';
import { MAX_LINE_LENGTH } from './lines.ts';

const NAMED = ['left', 'right', 'up', 'down', 'home', 'end', 'backspace', 'delete', 'escape', 'tab'] as const;

/** What a key asks for, or some text. Text that arrives together is one key. */
export type Key =
  | (typeof NAMED)[number]
  | 'enter'
  | 'erase-word'
  | 'erase-before'
  | 'erase-after'
  | 'end-of-input'
  | { readonly text: string };

const WITH_CTRL: Record<string, Key> = {
  a: 'home',
  e: 'end',
  b: 'left',
  f: 'right',
  w: 'erase-word',
  u: 'erase-before',
  k: 'erase-after',
  d: 'end-of-input',
};

/** Queues keys in the list that it returns, and tells `onKey` of each. Ctrl-C and Ctrl-Z do not wait their turn. */
export function readKeys(input: Readable, onKey: () => void, interrupt: () => void, suspend: () => void): Key[] {
  const waiting: Key[] = [];
  let lastName: string | undefined;

  function onKeypress(text: string | undefined, press: Keypress): void {
    // The LF of a pasted CRLF is no second Enter.
    const isSecondHalf = press.name === 'enter' && lastName === 'return';
    lastName = press.name;
    if (press.ctrl && press.name === 'c') return interrupt();
    if (press.ctrl && press.name === 'z') return suspend();
    const key = keyOf(text, press);
    if (!key || isSecondHalf) return;
    const last = waiting.at(-1);
    if (typeof key === 'string' || typeof last !== 'object') waiting.push(key);
    // One character over the limit is enough to have the line refused.
    else if (last.text.length <= MAX_LINE_LENGTH) waiting[waiting.length - 1] = { text: last.text + key.text };
    onKey();
  }

  // Node would wait half a second after Esc, in case it begins another key.
  emitKeypressEvents(input, { escapeCodeTimeout: 100 } as unknown as Interface);
  input.on('keypress', onKeypress);
  return waiting;
}

function keyOf(text: string | undefined, { name = '', ctrl, meta }: Keypress): Key | undefined {
  if (name === 'return' || name === 'enter') return 'enter';
  if (meta && name === 'backspace') return 'erase-word';
  const named = NAMED.find((known) => known === name) ?? (ctrl ? WITH_CTRL[name] : undefined);
  return named ?? (text && !/\p{Cc}/u.test(text) ? { text } : undefined);
}
