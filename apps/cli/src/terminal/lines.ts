import { createInterface, type Interface } from 'node:readline';
import { Transform } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Tool } from '../context.ts';

/** What the player types, pastes or pipes in, a line at a time. */
export interface Lines {
  /** Whether a person is there to answer yes or no. */
  readonly interactive: boolean;
  /** Shows the question and takes a line. Undefined means Ctrl-C or the end of input, and is every later answer. */
  read(question: string): Promise<string | undefined>;
  /** Keeps what is typed off the screen for as long as `work` takes. */
  unseen<T>(work: () => Promise<T>): Promise<T>;
  /** The line that `read` will take, if it has already arrived. */
  peek(): string | undefined;
  /** Drops that line, or returns false if Ctrl-C came first. */
  skip(): Promise<boolean>;
  hasEnded(): boolean;
  /** Does what Ctrl-C does. */
  end(): void;
  close(): void;
}

export const MAX_LINE_LENGTH = 1000;
/** However it is encoded, a line that is cut here is still too long. */
const MAX_LINE_BYTES = MAX_LINE_LENGTH * 4;
const MAX_WAITING_LINES = 1000;
const MAX_DEAF_MS = 250;

/** For a pipe, or a terminal that is to get lines only and so edits them itself. */
export function openLines(app: Tool): Lines {
  const input = app.stdin();
  const interactive = Boolean(input.isTTY && app.stdout.isTTY);
  // Shifting a long array would cost its length each time.
  let arrived: string[] = [];
  let taken = 0;
  const waiting = () => arrived.length - taken;
  let closed = false;
  let ended = false;
  let isUnseen = false;
  let reader = connect();
  let wake = () => {};
  let listenedAt = performance.now();

  function take(): string | undefined {
    const line = arrived[taken++];
    if (waiting() <= 0) [arrived, taken] = [[], 0];
    return line;
  }

  function end(): void {
    ended = true;
    reader.close();
  }

  function onClose(): void {
    closed = true;
    wake();
  }

  function connect(): Interface {
    // A reader with no output takes the keys from the terminal, and echoes none.
    const options = isUnseen
      ? { input, terminal: true }
      : { input: input.pipe(cutLongLines()), output: app.stdout, terminal: false };
    return createInterface({ ...options, crlfDelay: Infinity })
      .on('line', (line) => {
        // A terminal is never paused, since its Ctrl-C comes in behind the lines.
        if (arrived.push(line) - taken > MAX_WAITING_LINES && !reader.terminal && !closed) reader.pause();
        wake();
      })
      .on('close', onClose)
      .on('SIGINT', end)
      .on('error', end)
      .on('SIGTSTP', () => (restore(), app.suspend(), resume()));
  }

  function restore(): void {
    input.setRawMode?.(false);
  }

  function resume(): void {
    input.setRawMode?.(true);
    app.stdout.write(reader.getPrompt());
  }

  function reconnect(unseen: boolean): void {
    if (closed) return;
    reader.removeAllListeners('line').off('close', onClose).close();
    input.unpipe();
    isUnseen = unseen;
    reader = connect();
  }

  // A terminal that has been closed fails to be read, and also fails the call that restores its mode.
  input.on('error', end);
  const stopListening = app.onInterrupt(end);

  /** Working through lines that have already arrived never lets Ctrl-C in. It takes one whole turn of the loop. */
  async function listen(): Promise<void> {
    if (performance.now() - listenedAt < MAX_DEAF_MS) return;
    await nextTurn();
    await nextTurn();
    listenedAt = performance.now();
  }

  return {
    interactive,
    end,
    hasEnded: () => ended,
    peek: () => arrived[taken],

    unseen(work) {
      if (!interactive) return work();
      reconnect(true);
      const release = app.holdTerminal(restore, resume);
      return work().finally(() => (release(), reconnect(false)));
    },

    async skip() {
      await listen();
      take();
      return !ended;
    },

    async read(question) {
      if (ended) return undefined;
      reader.setPrompt(question);
      app.stdout.write(question);
      if (waiting() > 0) await listen();
      else if (!closed) {
        reader.resume();
        await new Promise<void>((resolve) => (wake = resolve));
        listenedAt = performance.now();
      }
      ended ||= waiting() === 0;
      // A terminal has echoed the player's Enter. Otherwise the line is still open.
      if (ended || !interactive || isUnseen) app.screen.print('');
      return ended ? undefined : take();
    },

    close() {
      stopListening();
      reader.close();
      input.destroy();
    },
  };
}

const LF = 10;
const CR = 13;

/** Ends an overlong line at once and drops the rest of it, which readline would otherwise gather in memory. */
function cutLongLines(): Transform {
  let length = 0;
  return new Transform({
    transform(chunk: Buffer, _encoding, done) {
      const kept = [];
      for (let at = 0; at < chunk.length; at++) {
        const byte = chunk[at]!;
        const isBreak = byte === LF || byte === CR;
        // The cut is a CR, so that the line's own LF joins it rather than ending a second line.
        if (length <= MAX_LINE_BYTES) kept.push(length === MAX_LINE_BYTES && !isBreak ? CR : byte);
        else if (byte === LF) kept.push(LF);
        length = isBreak ? 0 : length + 1;
      }
      done(null, Buffer.from(kept));
    },
  });
}
