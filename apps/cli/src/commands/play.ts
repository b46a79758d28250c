import { parseInvitation } from '@codebreaker/engine';
import { requestDaily, seededRequests } from '@codebreaker/engine/game-request';
import { parseName } from '@codebreaker/engine/results/high-score';
import type { GameChoice } from '@codebreaker/referee';
import type { Command } from 'commander';
import type { App } from '../context.ts';
import { answerLink, VS_FLAG } from '../modes/play/friends.ts';
import {
  chosenRules,
  clash,
  hasOwnBoard,
  readCode,
  rulesOf,
  seedFlag,
  withBoardOptions,
  type Options,
} from '../input/options.ts';
import { runMenu } from '../modes/play/menu.ts';
import { withSavedPlay } from '../terminal/prompt.ts';

interface PlayOptions extends Options {
  readonly name?: string;
  readonly seed?: number;
  readonly secret?: string;
  readonly daily?: string | true;
  readonly game?: string;
  readonly vs?: string;

  readonly resume?: true;
  readonly warn?: true;
}

const SOURCES = ['seed', 'secret', 'daily', 'game', 'dodge'] as const;

export function define(command: Command, app: App): void {
  withBoardOptions(command)
    .description('break a hidden code (the default)')
    .option('--name <name>', 'your name, should you set a record', parseName)
    .option(...seedFlag('codes'))
    .option('--secret <code>', 'a code that someone else picks')
    .option('--daily [date]', "today's code, or that of a past YYYY-MM-DD")
    .option('--game <id>', "a friend's challenge: its ID or link")
    .option(...VS_FLAG)
    .option('--dodge', 'against a codemaker that never lies and never commits')
    .option('--resume', 'continue your unfinished game')
    .option('--warn', 'warn before a guess that contradicts a row (a warning counts as a hint)')
    // The program has better words for a stray argument than commander does.
    .allowExcessArguments()
    .action(async (options: PlayOptions) => {
      const first = firstGame(options, app.platform.now());
      if (await answerLink(app, first, options)) return;
      const isSpecific =
        chosenRules(options) !== undefined || [options.secret, options.daily, options.game].some(Boolean);
      const seeded = options.seed === undefined ? undefined : seededRequests(options.seed);
      await withSavedPlay(app, (prompt) => runMenu(app, prompt, { ...options, first, isSpecific, seeded }));
    });
}

function firstGame(options: PlayOptions, now: Date): GameChoice {
  const [source, other] = SOURCES.filter((flag) => options[flag] !== undefined);
  if (other) throw clash(`--${source}`, `--${other}`);
  if ((source === 'daily' || source === 'game') && chosenRules(options)) throw hasOwnBoard(`--${source}`);
  if (options.daily !== undefined) return options.daily === true ? 'today' : requestDaily(now, options.daily);
  if (options.game !== undefined) return parseInvitation(options.game, now);
  const rules = rulesOf(options);
  return options.secret === undefined
    ? { origin: options.dodge ? 'dodger' : 'random', rules }
    : { origin: 'picked', rules, secret: readCode(rules, options.secret) };
}
