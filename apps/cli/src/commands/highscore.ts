import type { Command } from 'commander';
import type { App } from '../context.ts';
import { JSON_FLAG, rulesOf, withBoardOptions, type BoardOptions, type JsonOption } from '../input/options.ts';
import { describeRecord } from '../render/record.ts';

export function addHighscore(program: Command, app: App): void {
  withBoardOptions(program.command('highscore'))
    .description('print the record')
    .option(...JSON_FLAG)
    .action((options: BoardOptions & JsonOption) => {
      const rules = rulesOf(options);
      const record = app.store().records.read(rules);
      if (options.json) app.screen.json(record ?? null);
      else app.screen.say(describeRecord(rules, record));
    });
}
