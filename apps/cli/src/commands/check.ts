import { score } from '@codebreaker/engine';
import { describeFeedback } from '@codebreaker/engine/feedback';
import { say } from '@codebreaker/messages';
import type { Command } from 'commander';
import type { Tool } from '../context.ts';
import { JSON_FLAG, readCode, rulesOf, withBoardOptions, type Options } from '../input/options.ts';
import { isInDigits } from '../input/other-board.ts';
import { renderBoard } from '../render/board.ts';
import { suggestDigits } from '../render/reading.ts';
import { listPegReasons } from '../render/review.ts';

export function define(command: Command, { screen }: Tool): void {
  withBoardOptions(command)
    .description('score one guess, peg by peg')
    .argument('<secret>', 'a code, such as RGB')
    .argument('<guess>', 'a code, such as RBY')
    .option(...JSON_FLAG)
    .action((secretText: string, guessText: string, options: Options) => {
      const rules = rulesOf(options);
      const secret = readCode(rules, secretText);
      const guess = readCode(rules, guessText);
      const feedback = score(secret, guess);
      if (options.json) return screen.json(feedback);
      screen.print(...renderBoard(screen, rules, [{ guess, ...feedback }]), '');
      screen.say(say('common.label', { label: describeFeedback(feedback) }), ...listPegReasons(rules, secret, guess));
      if ([secretText, guessText].some(isInDigits)) screen.say(...suggestDigits(rules));
    });
}
