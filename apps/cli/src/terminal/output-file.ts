import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, resolve, sep } from 'node:path';
import { InputError } from '@codebreaker/engine';
import { fileAdapter } from '@codebreaker/storage/file';
import { Failure, type Context } from '../context.ts';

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

/** Finds out before long work whether its result can be saved. */
export function requireWritable(file: OutputFile): OutputFile {
  try {
    accessSync(dirname(file.path) + sep, constants.W_OK);
  } catch {
    throw new Failure(`Cannot save ${file.path}. Its folder does not exist, or cannot be written to.`);
  }
  return file;
}

/** Whether writing the file would replace this one. */
export function wouldReplace({ path }: OutputFile, other: string): boolean {
  return existsSync(path) && existsSync(other) && realpathSync(path) === realpathSync(other);
}
