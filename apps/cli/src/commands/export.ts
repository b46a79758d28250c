import type { Command } from 'commander';
import type { App } from '../context.ts';
import { outputFile } from '../output-file.ts';

export function addExport(program: Command, app: App): void {
  program
    .command('export')
    .description('save all your data as one JSON document')
    .option('--output <file>', 'the file to write; without it, the export is printed')
    .option('--json', 'changes nothing: an export is always JSON')
    .action(({ output }: { output?: string }) => {
      if (output === undefined) return void app.stdout.write(app.store().exportData());
      const file = outputFile(app, '--output', output);
      file.write(app.store().exportData());
      app.screen.say(`Exported to ${file.path}`);
    });
}
