import { InputError, listOf, quote } from '@codebreaker/engine';
import { SolverError } from '@codebreaker/solver';
import { StorageError } from '@codebreaker/storage';
import { Command, CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { createApp } from './app.ts';
import { addChallenge } from './commands/challenge.ts';
import { addCheck } from './commands/check.ts';
import { addExplain } from './commands/explain.ts';
import { addExport } from './commands/export.ts';
import { addHighscore } from './commands/highscore.ts';
import { addHint } from './commands/hint.ts';
import { addHistory } from './commands/history.ts';
import { addImport } from './commands/import.ts';
import { addPlay } from './commands/play.ts';
import { addReview } from './commands/review.ts';
import { addRules } from './commands/rules.ts';
import { addShare } from './commands/share.ts';
import { addSolve } from './commands/solve.ts';
import { addStats } from './commands/stats.ts';
import { addStrategy } from './commands/strategy.ts';
import { Failure, type Context } from './context.ts';
import { createScreen, type Screen } from './screen.ts';

const COMMANDS = [
  addPlay,
  addRules,
  addHighscore,
  addCheck,
  addHint,
  addExplain,
  addReview,
  addSolve,
  addStrategy,
  addStats,
  addHistory,
  addShare,
  addChallenge,
  addExport,
  addImport,
];

const EXAMPLES = ['play', 'play --board classic', 'play --daily', 'hint RRB=1,0 WYY=0,1', 'solve --board classic'];

/** Runs one command line and returns its exit status: 0 done, 1 could not be done, 2 wrong usage. */
export async function run(argv: readonly string[], context: Context): Promise<number> {
  const screen = await createScreen(context, context.commandName);
  try {
    await createProgram(context, screen).parseAsync(argv, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    const isExpected = [InputError, Failure, StorageError, SolverError].some((kind) => error instanceof kind);
    screen.complain(isExpected ? (error as Error).message : `Codebreaker failed unexpectedly: ${String(error)}`);
    return error instanceof InputError ? 2 : 1;
  }
}

function createProgram(context: Context, screen: Screen): Command {
  const { commandName } = context;
  const program = new Command(commandName)
    .description('Mastermind, with a coach that explains.')
    .version(manifest.version)
    .option('--data-dir <dir>', `where records and games are kept (default: ${context.defaultDataDir})`)
    .addHelpText('before', `Examples:\n${EXAMPLES.map((example) => `  ${commandName} ${example}\n`).join('')}`)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => context.stdout.write(text),
      writeErr: (text) => screen.complain(text),
      getOutHelpWidth: () => screen.columns,
    });

  const app = createApp(context, screen, () => program.opts<{ dataDir?: string }>().dataDir);
  for (const add of COMMANDS) add(program, app);

  for (const command of program.commands) {
    const flags = listOf([...command.options.map(({ flags }) => flags), '--help']);
    command.showHelpAfterError(`Usage: ${commandName} ${command.name()} ${command.usage()}\nIt takes ${flags}.`);
  }
  // Commander hands a word that is no command to the default one, as an argument.
  program.hook('preAction', (_, command) => {
    const [word] = command.args;
    if (command.name() !== 'play' || word === undefined) return;
    const names = program.commands.map((other) => other.name());
    throw new InputError(
      names.includes(word)
        ? `Flags go after the command, and only --data-dir before it: ${commandName} ${word} --board classic`
        : `${quote(word)} was not expected. The commands are ${listOf(names)}; see ${commandName} --help`,
    );
  });
  return program;
}
