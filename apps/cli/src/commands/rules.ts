import type { Command } from 'commander';
import type { Tool } from '../context.ts';
import { JSON_FLAG, rulesOf, withBoardOptions, type Options } from '../input/options.ts';
import { printRules } from '../render/rules.ts';

export function define(command: Command, { screen }: Tool): void {
  withBoardOptions(command)
    .description('print the rules')
    .option(...JSON_FLAG)
    .action((options: Options) => {
      const rules = rulesOf(options);
      if (!options.json) return printRules(screen, rules);
      const colors = rules.colors.map(({ letter, name }) => ({ letter, name }));
      screen.json({ board: rules.key, pegs: rules.pegs, colors, repeats: rules.repeats, guesses: rules.limit });
    });
}
