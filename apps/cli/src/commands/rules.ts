import type { Command } from 'commander';
import type { Tool } from '../context.ts';
import { JSON_FLAG, rulesOf, withBoardOptions, type BoardOptions, type JsonOption } from '../input/options.ts';
import { printRules } from '../render/rules.ts';

export function addRules(program: Command, { screen }: Tool): void {
  withBoardOptions(program.command('rules'))
    .description('print the rules')
    .option(...JSON_FLAG)
    .action((options: BoardOptions & JsonOption) => {
      const rules = rulesOf(options);
      if (!options.json) return printRules(screen, rules);
      const colors = rules.colors.map(({ letter, name }) => ({ letter, name }));
      screen.json({ board: rules.key, pegs: rules.pegs, colors, repeats: rules.repeats, guesses: rules.limit });
    });
}
