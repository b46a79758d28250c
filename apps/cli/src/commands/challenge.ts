import { formatGameId } from '@codebreaker/engine';
import type { Command } from 'commander';
import type { Tool } from '../context.ts';
import { JSON_FLAG, readCode, rulesOf, withBoardOptions, type BoardOptions, type JsonOption } from '../options.ts';
import { isInDigits, suggestDigits } from '../other-board.ts';

export function addChallenge(program: Command, { screen, commandName }: Tool): void {
  withBoardOptions(program.command('challenge'))
    .description('turn a code of yours into an ID for a friend')
    .argument('<code>', 'the code to hide, such as RGB')
    .option(...JSON_FLAG)
    .action((text: string, options: BoardOptions & JsonOption) => {
      const rules = rulesOf(options);
      const id = formatGameId(rules, readCode(rules, text));
      if (options.json) return screen.json({ id });
      screen.say(
        ...(isInDigits(text) ? suggestDigits(rules) : []),
        'Send this to a friend. It can also be pasted into the web game.',
      );
      screen.print(`${commandName} play --game ${id}`);
    });
}
