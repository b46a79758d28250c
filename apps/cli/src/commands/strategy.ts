import { resolve } from 'node:path';
import { formatCode, type Rules } from '@codebreaker/engine';
import { nameBoard } from '@codebreaker/engine/words/board';
import { formatNumber } from '@codebreaker/messages';
import type { Strategy, StrategyResult } from '@codebreaker/solver/coach';
import { STRATEGIES } from '@codebreaker/solver/strategies';
import type { Command } from 'commander';
import type { Tool } from '../context.ts';
import { JSON_FLAG, readCode, rulesOf, wholeNumber, withBoardOptions, type Options } from '../input/options.ts';
import { withProgress } from '../terminal/progress.ts';
import { renderHistogram } from '../render/bars.ts';
import { renderCode } from '../render/board.ts';
import type { Screen } from '../terminal/screen.ts';
import { blameBot, loadBot } from '../modes/strategy/bot-file.ts';
import { playWithCores } from '../modes/strategy/cores.ts';
import { playRivals, renderStandings } from '../modes/strategy/rivals.ts';
import { t, text } from '../terminal/words.ts';

interface StrategyOptions extends Options {
  readonly opening?: string;
  readonly within?: number;
  readonly effort?: number;
  readonly jobs?: number;
  readonly tree?: string;
}

export function define(command: Command, tool: Tool): void {
  withBoardOptions(command)
    .description('play a strategy, or your own bot, against every secret')
    .argument('<name>', `${STRATEGIES.join(', ')} or a module such as ./bot.mjs, which runs with your rights`)
    .option('--opening <code>', 'the first guess')
    .option('--within <n>', 'the most guesses that any secret may take', wholeNumber('--within', 1, 999))
    .option('--effort <n>', 'deep tries this many times as many guesses', wholeNumber('--effort', 1, 100))
    .option(
      '--jobs <n>',
      "the most cores to use (default: all of the host's, even in a container)",
      wholeNumber('--jobs', 1, 1024),
    )
    .option('--tree <file>', 'write the whole decision tree there, as JSON')
    .option(...JSON_FLAG)
    .action((name: string, options: StrategyOptions) => runStrategy(tool, name, options));
}

async function runStrategy(tool: Tool, name: string, options: StrategyOptions): Promise<void> {
  const { screen } = tool;
  const { within, effort, jobs, json } = options;
  const rules = rulesOf(options);
  const opening = options.opening === undefined ? undefined : readCode(rules, options.opening);
  // No strategy's name has a dot or a slash. The solver refuses a name that it does not know.
  const botPath = /[./\\]/.test(name) ? resolve(tool.cwd, name) : undefined;
  const player = botPath ? await loadBot(botPath, name) : (name.toLowerCase() as Strategy);
  const file = options.tree === undefined ? undefined : await treeFile(tool, options.tree, botPath);

  const settings = { opening, within, effort, jobs, tree: file !== undefined };
  const playing = withProgress(tool, (onProgress) => playWithCores(tool, rules, player, { ...settings, onProgress }));
  const { tree, ...result } = await (botPath ? playing.catch((error) => blameBot(botPath, error)) : playing);
  if (!json) printResult(screen, rules, botPath ? name : name.toLowerCase(), result);
  file?.write(`${JSON.stringify(tree)}\n`);
  if (file && !json) screen.say('', `Wrote the tree to ${file.path}`);

  const rivals = botPath === undefined ? undefined : await playRivals(tool, rules, { opening, jobs });
  if (json) return screen.json({ ...result, opening: formatCode(rules, result.opening), rivals });
  if (!rivals) return;
  screen.say('', `Beside the built-in strategies${opening ? ', with the same opening' : ''}`);
  screen.print(...renderStandings(screen, { ...result, strategy: 'your bot' }, rivals, result.secrets));
}

/** Finds out first whether the tree can be saved, since the search for it may take an hour. */
async function treeFile(tool: Tool, name: string, botPath: string | undefined) {
  const { outputFile, requireWritable } = await import('../input/output-file.ts');
  return requireWritable(outputFile(tool, '--tree', name, botPath));
}

function printResult(screen: Screen, rules: Rules, name: string, result: StrategyResult): void {
  const { total, secrets, worst, opening, histogram } = result;
  screen.say(
    `${screen.style.bold(`${name} on ${text(nameBoard(rules))}`)}, against all ${formatNumber(secrets)} secrets`,
  );
  screen.print(
    `Total    ${t('common.guesses', { count: total })}`,
    `Mean     ${(total / secrets).toFixed(4)}`,
    `Worst    ${worst}`,
    `Opening  ${renderCode(screen, rules, opening)}`,
    '',
    'Secrets by guesses taken',
    ...renderHistogram(screen, histogram),
  );
}
