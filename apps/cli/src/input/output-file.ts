import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, resolve, sep } from 'node:path';
import { InputError } from '@codebreaker/engine';
import { say, type Sentence } from '@codebreaker/messages';
import { fileAdapter, isStoredIn } from '@codebreaker/storage/file';
import { Failure, type Tool } from '../context.ts';

/** The file that a flag names. `source` is a file that the command reads, such as a riddle or a bot. */
export function outputFile(tool: Tool, flag: string, name: string, source?: string) {
  if (name === '') throw new InputError(say('flags.needsFile', { flag }));
  const path = resolve(tool.cwd, name);
  const refuse = (cause: Sentence) => new Failure(say('files.cannotSave', { where: path, cause }));
  if (existsSync(path)) {
    // The file is replaced by renaming, which would spare neither a device nor a read-only file.
    const stats = statSync(path);
    if (!stats.isFile()) throw refuse(say('files.notFile'));
    if (!(stats.mode & 0o222) || !isWritable(path)) throw refuse(say('files.readOnly'));
    if (source && existsSync(source) && realpathSync(source) === realpathSync(path))
      throw new InputError(say('flags.sameFile', { flag }));
  }
  if ([tool.defaultDataDir, tool.dataDir].some((folder) => isStoredIn(folder, path)))
    throw refuse(say('files.ownData'));
  // The adapter replaces the file whole, or not at all.
  return { path, write: (text: string) => fileAdapter(dirname(path)).write(basename(path), text) };
}

/** Finds out before long work whether its result can be saved. */
export function requireWritable(file: ReturnType<typeof outputFile>) {
  if (isWritable(dirname(file.path) + sep)) return file;
  throw new Failure(say('files.cannotSave', { where: file.path, cause: say('files.noFolder') }));
}

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
