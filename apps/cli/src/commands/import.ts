import { resolve } from 'node:path';
import { say, type Sentence } from '@codebreaker/messages';
import { describeImport, describeRecordChange, importData } from '@codebreaker/storage';
import { openImportFile } from '@codebreaker/storage/file';
import type { Command } from 'commander';
import { Failure, type App } from '../context.ts';
import { JSON_FLAG, type Options } from '../input/options.ts';

export function define(command: Command, app: App): void {
  command
    .description('merge an export into your data')
    .argument('<file>', 'an export from either app')
    .option(...JSON_FLAG)
    .action(async (file: string, options: Options) => {
      const changes: Sentence[] = [];
      const source = openImportFile(resolve(app.cwd, file));
      const imported = await importData(app.store, source, (change) => changes.push(describeRecordChange(change)));
      if (options.json) app.screen.json(imported);
      else app.screen.say(describeImport(imported), ...changes);
      if (app.hasUnsaved()) throw new Failure(say('backup.incomplete'));
    });
}
