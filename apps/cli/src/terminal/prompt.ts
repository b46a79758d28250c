import { InputError } from '@codebreaker/engine';
import { list, say, type Value } from '@codebreaker/messages';
import { Failure, type App, type Tool } from '../context.ts';
import { MAX_LINE_LENGTH, openLines, type Lines } from './lines.ts';
import type { Terminal } from './keyboard.ts';
import type { Menu } from './menu.ts';
import type { Screen } from './screen.ts';
import { inLowerCase, typedFor, wordOf } from './typed-words.ts';
import { text } from './words.ts';

export interface Prompt extends Lines, ReturnType<typeof askingWith> {
  /** Set where things are drawn in place, rather than printed as lines. */
  readonly terminal?: Terminal;
}

/** Questions, over any way of reading a line. */
export function askingWith(
  screen: Screen,
  lines: Pick<Lines, 'end'>,
  read: (question: string, isRetry: boolean) => Promise<string | undefined>,
) {
  /**
   * Reads lines until `parse` takes one, showing each `InputError` it throws.
   * Undefined means Ctrl-C or the end of input, and so does every answer from then on.
   */
  async function ask<T>(question: Value, parse: (line: string) => T): Promise<T | undefined> {
    for (let isRetry = false; ; isRetry = true) {
      const line = await read(question === '' ? '' : `${text(question)} `, isRetry);
      if (line === undefined) return undefined;
      try {
        if (line.length > MAX_LINE_LENGTH) throw new InputError(say('input.tooLong', { most: MAX_LINE_LENGTH }));
        return parse(line);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        screen.complain(error.sentence);
      }
    }
  }

  const leave = () => void lines.end();

  return {
    ask,
    /** For free text, such as a name. `quit` leaves as Ctrl-C does, but "Q" is an answer. */
    askOrLeave: <T>(question: Value, parse: (line: string) => T) =>
      ask(question, (line) => (['quit', ...typedFor('quit')].includes(inLowerCase(line)) ? leave() : parse(line))),
    /** `quit` leaves as Ctrl-C does. */
    confirm: (question: Value, usual: boolean) =>
      ask(list('spaces', [question, say('terminal.yesNo', { isYes: usual })]), (line) => {
        const word = wordOf(line);
        if (word === 'quit') return leave();
        if (['y', 'yes', ...typedFor('yes')].includes(word)) return true;
        if (['n', 'no', ...typedFor('no')].includes(word)) return false;
        if (word) throw new InputError(say('terminal.yesOrNo'));
        return usual;
      }),
  };
}

export async function withPrompt<T>(app: Tool, converse: (prompt: Prompt) => Promise<T>): Promise<T> {
  const isLive = app.screen.style.isDrawn && app.stdin().isTTY;
  const terminal = isLive ? (await import('./keyboard.ts')).openTerminal(app) : undefined;
  const lines: Lines = terminal ?? openLines(app);
  const questions = askingWith(app.screen, lines, (question) => lines.read(question));
  return converse({ ...lines, ...questions, terminal }).finally(() => lines.close());
}

/** Shows a menu, and asks as `ask` does. */
export async function choose<T>(screen: Screen, prompt: Prompt, menu: Menu, parse: (line: string) => T) {
  const { terminal } = prompt;
  if (terminal) {
    const { readChoice } = await import('./menu.ts');
    return askingWith(screen, terminal, (asked) => readChoice(terminal, asked, menu)).ask(menu.question, parse);
  }
  screen.say('', ...menu.labels.map((label, place) => `${place + 1}. ${label}`), ...menu.notes);
  return prompt.ask(menu.question, parse);
}

/** Gives a player at a terminal time to read. Returns false if they leave. */
export async function pause({ screen }: Tool, prompt: Prompt): Promise<boolean> {
  if (!prompt.interactive) return !prompt.hasEnded();
  screen.print('');
  return (await prompt.ask(say('train.pause'), (line) => wordOf(line) !== 'quit')) ?? false;
}

/** For play that is kept. It goes on after a failed save, and fails only at the end. */
export async function withSavedPlay(app: App, converse: (prompt: Prompt) => Promise<unknown>): Promise<void> {
  await withPrompt(app, converse).finally(() => app.stopGrading());
  if (app.hasUnsaved()) throw new Failure(say('terminal.unsaved'));
}
