import { resolve } from 'node:path';
import { InputError } from '@codebreaker/engine';
import { say, sentences } from '@codebreaker/messages';
import { createReferee, type Referee } from '@codebreaker/referee';
import { createStore, type StorageError, type Store } from '@codebreaker/storage';
import { fileAdapter } from '@codebreaker/storage/file';
import type { App, Tool } from './context.ts';
import { coach, createGrader } from './coach.ts';

export function createApp(context: Tool): App {
  const { platform, screen, chosenDataDir } = context;
  const grader = context.isAttended ? createGrader(context) : undefined;
  let store: Store | undefined;
  let referee: Referee | undefined;
  let hasUnsaved = false;
  let hasUnread = false;
  const reported = new Set<string>();

  /** What was not saved is said each time. What cannot be read is met again and again, and is said once. */
  function report({ sentence, message, fault, unsaved }: StorageError): void {
    if (!unsaved && reported.has(message)) return;
    reported.add(message);
    const isFirstFull = fault === 'full' && !hasUnsaved;
    screen.complain(
      sentences(sentence, isFirstFull && say('terminal.copyData', { command: app.commandLine('export') })),
    );
    hasUnsaved ||= Boolean(unsaved);
    hasUnread ||= !unsaved && fault !== 'too-large';
  }

  const app: App = {
    ...context,
    store() {
      const chosen = chosenDataDir();
      if (chosen === '') throw new InputError(say('flags.needsFolder'));
      const folder = chosen ? resolve(context.cwd, chosen) : context.defaultDataDir;
      return (store ??= createStore(fileAdapter(folder), report));
    },
    referee: () => (referee ??= createReferee({ store: app.store(), platform, coach, grader })),
    stopGrading: () => grader?.stop(),
    hasUnsaved: () => hasUnsaved,
    hasUnread: () => hasUnread,
    commandLine(args) {
      const chosen = chosenDataDir();
      const flag = chosen ? ` --data-dir ${shellWord(chosen, context.env)}` : '';
      return `${context.commandName}${flag} ${args}`;
    },
  };
  return app;
}

/** A path as one word of a command that the player will paste into their shell. */
function shellWord(path: string, env: Tool['env']): string {
  const isWindows = env.OS === 'Windows_NT';
  // A backslash would escape a closing quote, or in Git Bash whatever follows it.
  const word = isWindows ? path.replaceAll('\\', '/') : path;
  if (/^[\w./:-]+$/.test(word)) return word;
  // `cmd`, which sets PROMPT, knows only double quotes. PowerShell and Git Bash expand these signs within them.
  if (isWindows && (env.PROMPT || !/[$`!]/.test(word))) return `"${word}"`;
  const isPowerShell = isWindows && !env.SHELL;
  return `'${word.replaceAll("'", isPowerShell ? "''" : String.raw`'\''`)}'`;
}
