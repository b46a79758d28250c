import type { Command } from 'commander';
import type { Tool } from '../context.ts';
import { rulesOf, withBoardOptions, type BoardOptions } from '../input/options.ts';
import { withPrompt } from '../terminal/prompt.ts';
import { solve } from '../modes/solve/rounds.ts';

export function addSolve(program: Command, app: Tool): void {
  withBoardOptions(program.command('solve'))
    .description('the computer breaks your code')
    .action((options: BoardOptions) => {
      const rules = rulesOf(options);
      return withPrompt(app, (prompt) => solve(app, prompt, rules));
    });
}
