import type { Command } from 'commander';
import type { Tool } from '../context.ts';
import { rulesOf, withBoardOptions, type Options } from '../input/options.ts';
import { withPrompt } from '../terminal/prompt.ts';
import { solve } from '../modes/solve/rounds.ts';

export function define(command: Command, app: Tool): void {
  withBoardOptions(command)
    .description('the computer breaks your code')
    .action((options: Options) => {
      const rules = rulesOf(options);
      return withPrompt(app, (prompt) => solve(app, prompt, rules));
    });
}
