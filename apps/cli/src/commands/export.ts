import type { Command } from 'commander';
import type { App } from '../context.ts';

export function addExport(program: Command, app: App): void {
  program
    .command('export')
    .description('print all your data as one JSON document')
    .option('--json', 'changes nothing: an export is always JSON')
    .action(() => void app.stdout.write(app.store().exportData()));
}
