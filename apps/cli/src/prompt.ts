import { createInterface } from 'node:readline';
import { InputError } from '@codebreaker/engine';
import type { App } from './context.ts';
import { takesEscapeCodes } from './screen.ts';

export interface Prompt {
  /** Whether a person is there to answer yes or no. */
  readonly interactive: boolean;
  hasEnded(): boolean;
  /**
   * Reads lines until `parse` takes one, showing each `InputError` it throws.
   * Undefined means Ctrl-C or the end of input, and so does every answer from then on.
   */
  ask<T>(question: string, parse: (line: string) => T): Promise<T | undefined>;
  confirm(question: string, usual: boolean): Promise<boolean | undefined>;
}

export async function withPrompt(app: App, converse: (prompt: Prompt) => Promise<void>): Promise<void> {
  const input = app.stdin();
  const interactive = Boolean(input.isTTY && app.stdout.isTTY);
  const reader = createInterface({
    input,
    output: app.stdout,
    terminal: interactive && takesEscapeCodes(app.stdout, app.env),
    crlfDelay: Infinity,
  });
  // The iterator queues lines that arrive before they are asked for.
  const lines = reader[Symbol.asyncIterator]();
  let [closed, ended] = [false, false];
  const interrupt = () => {
    ended = true;
    reader.close();
  };
  reader
    .on('SIGINT', interrupt)
    .on('error', interrupt)
    .on('close', () => (closed = true));
  // A terminal that has been closed also fails the call that restores its mode.
  input.on('error', () => {});
  const stopListening = app.onInterrupt(interrupt);

  async function readLine(question: string): Promise<string | undefined> {
    if (ended) return undefined;
    reader.setPrompt(question);
    if (closed || !interactive) app.stdout.write(question);
    else reader.prompt();
    const next = await lines.next().catch(() => ({ done: true, value: undefined }));
    ended ||= Boolean(next.done);
    // A terminal has echoed the player's Enter. Otherwise the line is still open.
    if (ended || !interactive) app.screen.print('');
    return ended ? undefined : (next.value as string);
  }

  async function ask<T>(question: string, parse: (line: string) => T): Promise<T | undefined> {
    for (;;) {
      const line = await readLine(question);
      if (line === undefined) return undefined;
      try {
        return parse(line);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        app.screen.complain(error.message);
      }
    }
  }

  const confirm = (question: string, usual: boolean) =>
    ask(`${question} ${usual ? '(Y/n)' : '(y/N)'} `, (line) => {
      const word = wordOf(line);
      if (!['', 'y', 'yes', 'n', 'no'].includes(word)) throw new InputError('Type y for yes or n for no.');
      return word ? word.startsWith('y') : usual;
    });

  try {
    await converse({ interactive, hasEnded: () => ended, ask, confirm });
  } finally {
    stopListening();
    reader.close();
    input.destroy();
  }
}

const SYNONYMS = new Map([
  ['q', 'quit'],
  ['exit', 'quit'],
  ['give up', 'quit'],
  ['?', 'help'],
]);

/** A line as a word to compare with `quit`, `help` and the like. */
export function wordOf(line: string): string {
  const word = line.normalize('NFKC').trim().toLowerCase();
  return SYNONYMS.get(word) ?? word;
}
