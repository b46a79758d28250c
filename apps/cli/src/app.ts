import { say, sentences } from '@codebreaker/messages';
import { createReferee } from '@codebreaker/referee';
import { createStore, type StorageError } from '@codebreaker/storage';
import { fileAdapter } from '@codebreaker/storage/file';
import type { App, Tool } from './context.ts';
import { coach, createGrader } from './coach.ts';

export function createApp(context: Tool): App {
  const { platform, screen, chosenDataDir } = context;
  const grader = context.isAttended ? createGrader(context) : undefined;
  const store = createStore(fileAdapter(context.dataDir), report);
  const dataFlag = chosenDataDir ? ` --data-dir ${shellWord(chosenDataDir, context.env)}` : '';
  const commandLine = (args: string) => `${context.ownCommand}${dataFlag} ${args}`;
  let hasUnsaved = false;
  let hasUnread = false;
  const reported = new Set<string>();

  /** What was not saved is said each time. What cannot be read is met again and again, and is said once. */
  function report({ sentence, message, fault, unsaved }: StorageError): void {
    if (!unsaved && reported.has(message)) return;
    reported.add(message);
    const isFirstFull = fault === 'full' && !hasUnsaved;
    screen.complain(sentences(sentence, isFirstFull && say('terminal.copyData', { command: commandLine('export') })));
    hasUnsaved ||= Boolean(unsaved);
    hasUnread ||= !unsaved && fault !== 'too-large';
  }

  return {
    ...context,
    store,
    referee: createReferee({ store, platform, coach, grader }),
    stopGrading: () => grader?.stop(),
    hasUnsaved: () => hasUnsaved,
    hasUnread: () => hasUnread,
    commandLine,
    suggest: (label, args) => screen.suggest(label, commandLine(args)),
  };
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
