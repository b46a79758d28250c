import type { Command } from 'commander';
import type { App } from '../context.ts';
import { JSON_FLAG, rulesOf, withBoardOptions, type Options } from '../input/options.ts';
import { describeRecord } from '../render/record.ts';

export function define(command: Command, app: App): void {
  withBoardOptions(command)
    .description('print the record')
    .option(...JSON_FLAG)
    .action((options: Options) => {
      const rules = rulesOf(options);
      const record = app.store.records.read(rules);
      if (options.json) app.screen.json(record ?? null);
      else app.screen.say(describeRecord(rules, record));
    });
}
