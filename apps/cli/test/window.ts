import { PassThrough, Writable } from 'node:stream';
import xterm from '@xterm/headless';
import { expect, onTestFinished } from 'vitest';
import { run } from '../src/program.ts';
import { contextIn } from './terminal.ts';

export const KEYS = { up: '\x1b[A', down: '\x1b[B', right: '\x1b[C', left: '\x1b[D', erase: '\x7f', escape: '\x1b' };

const matching = (words) =>
  typeof words === 'string'
    ? expect.stringContaining(words)
    : words instanceof RegExp
      ? expect.stringMatching(words)
      : words;

/** Runs a command in a terminal emulator, so that a test sees what a player would. */
export function openWindow({ folder }, args, { columns = 80, rows = 40, env = {}, ...context } = {}) {
  const emulator = new xterm.Terminal({ cols: columns, rows, convertEol: true, allowProposedApi: true });
  let written = '';
  const write = (chunk, _, done) => {
    written += chunk;
    emulator.write(chunk);
    done();
  };
  const stdout = Object.assign(new Writable({ write, decodeStrings: false }), { isTTY: true, columns, rows });
  const stdin = Object.assign(new PassThrough(), { isTTY: true, isRaw: false });
  stdin.setRawMode = (isRaw) => (stdin.isRaw = isRaw);
  const done = run(args.split(' '), {
    ...contextIn(folder),
    stdin: () => stdin,
    stdout,
    stderr: stdout,
    env,
    ...context,
  });
  onTestFinished(() => (stdin.end(), done));

  const flushed = () => new Promise((resolve) => emulator.write('', resolve));
  function linesFrom(start) {
    const { active } = emulator.buffer;
    const lineAt = (_, at) =>
      active
        .getLine(start + at)
        .translateToString()
        .trimEnd();
    return Array.from({ length: active.length - start }, lineAt)
      .join('\n')
      .trimEnd();
  }
  const screen = () => linesFrom(emulator.buffer.active.baseY);

  /** Waits until the window has these words, and returns all that it has. */
  async function shows(words) {
    await expect.poll(() => flushed().then(screen), { interval: 10, timeout: 30_000 }).toEqual(matching(words));
    return screen();
  }

  return {
    shows,
    /** Sends the keys all at once, as a paste does, and waits for the words. */
    press: (keys, words) => (stdin.write(keys), shows(words)),
    /** The scrollback and the window. */
    all: () => linesFrom(0),
    written: () => written,
    resize(width, height) {
      emulator.resize(width, height);
      Object.assign(stdout, { columns: width, rows: height }).emit('resize');
    },
    isRaw: () => stdin.isRaw,
    /** Whether the terminal is as a shell expects it. */
    isRestored: () =>
      !stdin.isRaw &&
      emulator.modes.wraparoundMode &&
      written.lastIndexOf('\x1b[?25h') >= written.lastIndexOf('\x1b[?25l'),
    /** Presses Ctrl-C, and returns the exit status. */
    async leave() {
      stdin.write('\x03');
      const status = await done;
      await flushed();
      return status;
    },
  };
}
