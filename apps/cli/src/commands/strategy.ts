import { formatCode, groupDigits, listOf, nameBoard, plural } from '@codebreaker/engine';
import { playStrategy, STRATEGIES, type Strategy } from '@codebreaker/solver';
import type { Command } from 'commander';
import type { Tool } from '../context.ts';
import {
  JSON_FLAG,
  readCode,
  rulesOf,
  wholeNumber,
  withBoardOptions,
  type BoardOptions,
  type JsonOption,
} from '../options.ts';
import { withProgress } from '../progress.ts';
import { renderHistogram } from '../render/bars.ts';
import { renderCode } from '../render/board.ts';

interface StrategyOptions extends BoardOptions, JsonOption {
  readonly opening?: string;
  readonly within?: number;
}

export function addStrategy(program: Command, app: Tool): void {
  withBoardOptions(program.command('strategy'))
    .description('play a strategy against every secret')
    .argument('<name>', listOf(STRATEGIES, 'or'))
    .option('--opening <code>', 'the first guess')
    .option('--within <n>', 'the most guesses that any secret may take', wholeNumber('--within', 1, 999))
    .option(...JSON_FLAG)
    .action((name: string, options: StrategyOptions) => {
      const { screen } = app;
      // The solver refuses a name that it does not know.
      const strategy = name.toLowerCase() as Strategy;
      const rules = rulesOf(options);
      const given = options.opening === undefined ? undefined : readCode(rules, options.opening);

      const { total, secrets, worst, opening, histogram } = withProgress(app, (onProgress) =>
        playStrategy(rules, strategy, { opening: given, within: options.within, onProgress }),
      );
      if (options.json) return screen.json({ total, secrets, worst, opening: formatCode(rules, opening), histogram });
      screen.say(
        `${screen.style.bold(`${strategy} on ${nameBoard(rules)}`)}, against all ${groupDigits(secrets)} secrets`,
      );
      screen.print(
        `Total    ${plural(total, 'guess')}`,
        `Mean     ${(total / secrets).toFixed(4)}`,
        `Worst    ${worst}`,
        `Opening  ${renderCode(screen, rules, opening)}`,
        '',
        'Secrets by guesses taken',
        ...renderHistogram(screen, histogram),
      );
    });
}
