import { accessSync, constants, existsSync, realpathSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import { InputError } from '@codebreaker/engine';
import { Failure, type Context } from '../context.ts';
import { outputFile, type OutputFile } from '../output-file.ts';

/** Finds out first whether the tree can be saved, since the search for it may take an hour. */
export function treeFile(context: Context, name: string, botPath?: string): OutputFile {
  const file = outputFile(context, '--tree', name);
  if (botPath && existsSync(file.path) && realpathSync(file.path) === realpathSync(botPath)) {
    throw new InputError('--tree names the file that the tree is written to, and that would replace your bot.');
  }
  try {
    accessSync(dirname(file.path) + sep, constants.W_OK);
  } catch {
    throw new Failure(`Cannot save ${file.path}. Its folder does not exist, or cannot be written to.`);
  }
  return file;
}
