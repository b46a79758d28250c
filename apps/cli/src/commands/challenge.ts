import { formatGameId } from '@codebreaker/engine';
import { say } from '@codebreaker/messages';
import type { Command } from 'commander';
import type { App } from '../context.ts';
import { JSON_FLAG, readCode, rulesOf, withBoardOptions, type Options } from '../input/options.ts';
import { isInDigits } from '../input/other-board.ts';
import { suggestDigits } from '../render/reading.ts';

export function define(command: Command, app: App): void {
  const { screen, commandName } = app;
  withBoardOptions(command)
    .description('turn a code of yours into an ID for a friend')
    .argument('<code>', 'the code to hide, such as RGB')
    .option(...JSON_FLAG)
    .action(async (text: string, options: Options) => {
      const rules = rulesOf(options);
      const secret = readCode(rules, text);
      const id = formatGameId(rules, secret);
      await app.referee.games.noteChallenge(rules, secret);
      if (options.json) return screen.json({ id });
      screen.say(...(isInDigits(text) ? suggestDigits(rules) : []), say('terminal.sendChallenge'));
      screen.print(`${commandName} play --game ${id}`);
    });
}
