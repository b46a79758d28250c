import { say, type Value } from '@codebreaker/messages';
import { damaged } from './storage-error.ts';

export interface LogEntry {
  readonly where: Value;
  readonly text: string;
}

/**
 * Moves strings to and from one kind of storage, and knows no format. Small documents have names such as
 * `highscore.txt` or `unfinished/a.json`; logs only ever grow. Every failure is a `StorageError`.
 */
export interface Adapter {
  /** Where a player finds this document. */
  where(name: string): Value;
  read(name: string): string | undefined;
  /** Replaces the whole document or, failing that, nothing. */
  write(name: string, text: string): void;
  remove(name: string): void;
  /** The names that begin with `prefix`, in the folder that the prefix ends in. */
  list(prefix: string): string[];
  /** Gives the document a new name, so that another can have its place. */
  rename(name: string, newName: string): void;
  /** For storage that the player cannot clear without losing it all: takes up room to play, until the result is called. */
  reserveRoom?(): () => void;
  /** Runs `work`, which is synchronous, while nobody else is in `lock` for this name. */
  lock<T>(name: string, work: () => T): Promise<T>;
  /** Adds one-line entries to a log, without reading it and without disturbing another writer. */
  append(log: string, texts: readonly string[]): void;
  /** The entries of the logs whose names begin with `prefix`, in no set order. */
  entries(prefix: string): Iterable<LogEntry>;
  /** A text that changes whenever any log does, and that takes no reading of them. */
  markOfLogs(): string;
}

export function requireDocumentSize(where: Value, size: number): void {
  if (size > 64 * 1024) throw damaged(where, say('storage.tooLarge'));
}
