import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Tool } from '../context.ts';
import type { Page } from './screen.ts';
import { readKeys, type Key } from './keys.ts';
import { drawAnswered, drawLine, editLine, EMPTY_LINE, textOf } from './line-editor.ts';
import { createRegion } from './region.ts';
import { fold } from './wrap.ts';

/** Something that changes in place, under all that has been printed. */
export interface Picture {
  /** At most `height` lines, none wider than the page. */
  draw(page: Page, height: number): string[];
  /** What stays of it in the scrollback. */
  rest(page: Page): string[];
}

export type Terminal = ReturnType<typeof openTerminal>;

/** A terminal that is read a key at a time. It does all that `Lines` does, and draws in place. */
export function openTerminal(app: Tool) {
  const { stdout, screen } = app;
  const input = app.stdin();
  const region = createRegion(stdout);
  let picture: Picture | undefined;
  let isClosed = false;
  let hasLeft = false;
  let wake = () => {};

  // The last column stays empty, since some terminals wrap as soon as it is written to.
  const pageNow = () => screen.narrowed((stdout.columns || 80) - 1);

  function redraw(): void {
    const page = pageNow();
    const height = stdout.rows || 24;
    if (picture) region.draw(fold(picture.draw(page, height), page.columns).slice(-height));
  }

  /** Draws this picture from now on. What `rest` gives of the one before is printed above it. */
  function show(next: Picture | undefined): void {
    const rest = picture?.rest(pageNow()) ?? [];
    region.erase();
    picture = next;
    stdout.write(rest.map((line) => `${line}\n`).join(''));
  }

  function restore(): void {
    region.erase();
    input.setRawMode?.(false);
  }

  function resume(): void {
    input.setRawMode?.(true);
    region.invalidate();
    redraw();
  }

  function end(): void {
    hasLeft = true;
    wake();
  }

  function suspend(): void {
    restore();
    app.suspend();
    resume();
  }

  const keys = readKeys(input, () => wake(), end, suspend);
  // A terminal that has been closed fails to be read, and also fails the call that restores its mode.
  input.on('error', end).on('end', () => ((isClosed = true), wake()));
  stdout.on('resize', resume);
  const stops = [app.onInterrupt(end), app.holdTerminal(restore, resume)];
  input.setRawMode?.(true);

  /** Draws, and waits until there is a key to take, or for so many milliseconds. Undefined means that none will come. */
  async function peekKey(patience?: number): Promise<Key | undefined> {
    if (keys.length === 0 && !hasLeft && !isClosed) {
      redraw();
      const timer = patience === undefined ? undefined : setTimeout(() => wake(), patience);
      await new Promise<void>((resolve) => (wake = resolve));
      clearTimeout(timer);
    }
    return hasLeft ? undefined : keys[0];
  }

  /** Hands each key to `press`, until Enter. Returns false if the player left instead. */
  async function readUntilEnter(press: (key: Key) => void, isBlank: () => boolean): Promise<boolean> {
    // Working through lines that have already arrived would never let Ctrl-C in.
    await nextTurn();
    for (let key; (key = await peekKey()) && !(key === 'end-of-input' && isBlank()); press(key)) {
      if (keys.shift() === 'enter') return true;
    }
    end();
    return false;
  }

  return {
    interactive: true,
    show,
    redraw,
    peekKey,
    readUntilEnter,
    dropKey: () => void keys.shift(),
    /** Whether a whole line has been typed or pasted ahead. */
    hasLineWaiting: () => keys.includes('enter'),
    end,
    hasEnded: () => hasLeft,
    // A live board hides a code by itself.
    unseen: <T>(work: () => Promise<T>) => work(),

    async read(question: string) {
      if (hasLeft) return undefined;
      let line = EMPTY_LINE;
      show({ draw: (page) => drawLine(page, question, line), rest: () => [drawAnswered(question, textOf(line))] });
      const isEntered = await readUntilEnter(
        (key) => (line = editLine(line, key)),
        () => !textOf(line),
      );
      show(undefined);
      return isEntered ? textOf(line) : undefined;
    },

    peek() {
      const [first, second] = keys;
      return typeof first === 'object' && second === 'enter' ? first.text : undefined;
    },

    async skip() {
      await nextTurn();
      keys.splice(0, 2);
      return !hasLeft;
    },

    close() {
      show(undefined);
      restore();
      for (const stop of stops) stop();
      stdout.off('resize', resume);
      input.destroy();
    },
  };
}
