import { InputError } from '@codebreaker/engine';
import { Failure, type App, type Tool } from './context.ts';
import { MAX_LINE_LENGTH, openLines, type Lines } from './lines.ts';

export interface Prompt extends Pick<Lines, 'interactive' | 'hasEnded' | 'peek' | 'skip' | 'unseen'> {
  /**
   * Reads lines until `parse` takes one, showing each `InputError` it throws.
   * Undefined means Ctrl-C or the end of input, and so does every answer from then on.
   */
  ask<T>(question: string, parse: (line: string) => T): Promise<T | undefined>;
  /** For free text, such as a name. `quit` leaves as Ctrl-C does, but "Q" is an answer. */
  askOrLeave<T>(question: string, parse: (line: string) => T): Promise<T | undefined>;
  /** `quit` leaves as Ctrl-C does. */
  confirm(question: string, usual: boolean): Promise<boolean | undefined>;
}

export async function withPrompt(app: Tool, converse: (prompt: Prompt) => Promise<void>): Promise<void> {
  const lines = openLines(app);

  async function ask<T>(question: string, parse: (line: string) => T): Promise<T | undefined> {
    for (;;) {
      const line = await lines.read(question);
      if (line === undefined) return undefined;
      try {
        if (line.length > MAX_LINE_LENGTH) throw new InputError(`That is over ${MAX_LINE_LENGTH} characters long.`);
        return parse(line);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        app.screen.complain(error.message);
      }
    }
  }

  const leave = () => void lines.end();

  const askOrLeave: Prompt['askOrLeave'] = (question, parse) =>
    ask(question, (line) => (evenOut(line) === 'quit' ? leave() : parse(line)));

  const confirm = (question: string, usual: boolean) =>
    ask(`${question} ${usual ? '(Y/n)' : '(y/N)'} `, (line) => {
      const word = wordOf(line);
      if (word === 'quit') return leave();
      if (!['', 'y', 'yes', 'n', 'no'].includes(word)) throw new InputError('Type y for yes, n for no, or quit.');
      return word ? word.startsWith('y') : usual;
    });

  try {
    await converse({ ...lines, ask, askOrLeave, confirm });
  } finally {
    lines.close();
  }
}

/** For play that is kept. It goes on after a failed save, and fails only at the end. */
export async function withSavedPlay(app: App, converse: (prompt: Prompt) => Promise<void>): Promise<void> {
  await withPrompt(app, converse);
  if (app.hasUnsaved()) throw new Failure('Some of what you played was not saved.');
}

const evenOut = (line: string) => line.normalize('NFKC').trim().toLowerCase();

const SYNONYMS = new Map([
  ['q', 'quit'],
  ['exit', 'quit'],
  ['give up', 'quit'],
  ['?', 'help'],
]);

/** A line as a word to compare with `quit`, `help` and the like. */
export function wordOf(line: string): string {
  const word = evenOut(line);
  return SYNONYMS.get(word) ?? word;
}
