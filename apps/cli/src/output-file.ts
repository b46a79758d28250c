import { existsSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { InputError } from '@codebreaker/engine';
import { fileAdapter } from '@codebreaker/storage/file';
import { Failure, type Context } from './context.ts';

export interface OutputFile {
  readonly path: string;
  /** Replaces the file whole, or not at all. */
  write(text: string): void;
}

/** The file that a flag names. */
export function outputFile({ cwd }: Context, flag: string, name: string): OutputFile {
  if (name === '') throw new InputError(`${flag} needs the name of a file.`);
  const path = resolve(cwd, name);
  // The file is replaced by renaming, which must not happen to a device or a pipe.
  if (existsSync(path) && !statSync(path).isFile()) throw new Failure(`Cannot save ${path}. It is not a file.`);
  return { path, write: (text) => fileAdapter(dirname(path)).write(basename(path), text) };
}
