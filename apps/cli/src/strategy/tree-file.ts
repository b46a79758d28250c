import { InputError } from '@codebreaker/engine';
import type { Context } from '../context.ts';
import { outputFile, requireWritable, wouldReplace, type OutputFile } from '../terminal/output-file.ts';

/** Finds out first whether the tree can be saved, since the search for it may take an hour. */
export function treeFile(context: Context, name: string, botPath?: string): OutputFile {
  const file = outputFile(context, '--tree', name);
  if (botPath && wouldReplace(file, botPath)) {
    throw new InputError('--tree names the file that the tree is written to, and that would replace your bot.');
  }
  return requireWritable(file);
}
