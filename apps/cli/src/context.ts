import type { Readable } from 'node:stream';
import type { Platform } from '@codebreaker/engine';
import { WordedError, type Value } from '@codebreaker/messages';
import type { Referee } from '@codebreaker/referee';
import type { Store } from '@codebreaker/storage';
import type { Outputs, Screen } from './terminal/screen.ts';

/** The outside world, passed in so that tests can play whole games without a process. */
export interface Context extends Outputs {
  /** Opened only by commands that ask questions. */
  stdin(): Readable & { readonly isTTY?: boolean; setRawMode?(raw: boolean): void };
  /** What the player types to run this program. */
  readonly commandName: string;
  /** What the player's relative paths start from. */
  readonly cwd: string;
  readonly defaultDataDir: string;
  /** How many threads can work at once. */
  cores(): Promise<number>;
  readonly platform: Platform;
  /** Whether a person is watching, whose pauses leave time for work in the background. */
  readonly isAttended?: boolean;
  /** Takes over Ctrl-C, and the loss of the terminal or the output, until the function it returns is called. */
  onInterrupt(handler: () => void): () => void;
  /**
   * For as long as the terminal is raw, which is until the function it returns is called: has `restore` called before a
   * signal or a crash ends or stops the process, and `resume` when it goes on.
   */
  holdTerminal(restore: () => void, resume: () => void): () => void;
  /** Does what Ctrl-Z does, and returns after `fg`. Where processes cannot be stopped, it returns at once. */
  suspend(): void;
}

/** What every command works with. */
export interface Tool extends Context {
  readonly screen: Screen;
  readonly dataDir: string;
  /** What `--data-dir` says, as it was typed. */
  readonly chosenDataDir?: string;
  /** What this player types to run it again, which is with any `--lang`. A friend is given the `commandName`. */
  readonly ownCommand: string;
}

/** What a command works with if it reads or keeps the player's data. */
export interface App extends Tool {
  readonly store: Store;
  readonly referee: Referee;
  /** Ends any grading in the background, which would keep the process alive. */
  stopGrading(): void;
  /** Whether something that the player did has been reported as not saved. */
  hasUnsaved(): boolean;
  /** Whether something that is stored has been reported as unreadable. */
  hasUnread(): boolean;
  /** A command for the player to run next, on the same data. */
  commandLine(args: string): string;
  /** Shows such a command, after its label. */
  suggest(label: Value, args: string): void;
}

/** The command was well formed but could not be done: exit status 1. */
export class Failure extends WordedError {}
