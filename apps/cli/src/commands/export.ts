import { existsSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { InputError } from '@codebreaker/engine';
import { fileAdapter } from '@codebreaker/storage/file';
import type { Command } from 'commander';
import { Failure, type App } from '../context.ts';

export function addExport(program: Command, app: App): void {
  program
    .command('export')
    .description('save all your data as one JSON document')
    .option('--output <file>', 'the file to write; without it, the export is printed')
    .option('--json', 'changes nothing: an export is always JSON')
    .action(({ output }: { output?: string }) => {
      if (output === undefined) return void app.stdout.write(app.store().exportData());
      if (output === '') throw new InputError('--output needs the name of a file.');
      const path = resolve(app.cwd, output);
      // The file is replaced by renaming, which must not happen to a device or a pipe.
      if (existsSync(path) && !statSync(path).isFile()) throw new Failure(`Cannot save ${path}. It is not a file.`);
      fileAdapter(dirname(path)).write(basename(path), app.store().exportData());
      app.screen.say(`Exported to ${path}`);
    });
}
