import { score } from '@codebreaker/engine';
import { explainPegs } from '@codebreaker/engine/explain-pegs';
import { describeFeedback } from '@codebreaker/engine/feedback';
import type { Command } from 'commander';
import type { Tool } from '../context.ts';
import {
  JSON_FLAG,
  readCode,
  rulesOf,
  withBoardOptions,
  type BoardOptions,
  type JsonOption,
} from '../input/options.ts';
import { isInDigits } from '../input/other-board.ts';
import { renderBoard } from '../render/board.ts';
import { suggestDigits } from '../words/board.ts';

export function addCheck(program: Command, { screen }: Tool): void {
  withBoardOptions(program.command('check'))
    .description('score one guess, peg by peg')
    .argument('<secret>', 'a code, such as RGB')
    .argument('<guess>', 'a code, such as RBY')
    .option(...JSON_FLAG)
    .action((secretText: string, guessText: string, options: BoardOptions & JsonOption) => {
      const rules = rulesOf(options);
      const secret = readCode(rules, secretText);
      const guess = readCode(rules, guessText);
      const feedback = score(secret, guess);
      if (options.json) return screen.json(feedback);
      screen.print(...renderBoard(screen, rules, [{ guess, ...feedback }]), '');
      screen.say(`${describeFeedback(feedback)}:`, ...explainPegs(rules, secret, guess).map(({ text }) => `- ${text}`));
      if ([secretText, guessText].some(isInDigits)) for (const line of suggestDigits(rules)) screen.say(line);
    });
}
