import { say } from '@codebreaker/messages';
import { exportData } from '@codebreaker/storage';
import type { Command } from 'commander';
import { Failure, type App } from '../context.ts';
import { outputFile } from '../input/output-file.ts';

export function define(command: Command, app: App): void {
  command
    .description('save all your data as one JSON document')
    .option('--output <file>', 'the file to write; without it, the export is printed')
    .option('--json', 'changes nothing: an export is always JSON')
    .action(({ output }: { output?: string }) => {
      const file = output === undefined ? undefined : outputFile(app, '--output', output);
      (file ?? app.stdout).write(exportData(app.store));
      if (file) app.screen.say(say('backup.exported', { path: file.path }));
      if (app.hasUnread()) throw new Failure(say('backup.exportLacks'));
    });
}
