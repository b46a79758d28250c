import { resolve } from 'node:path';
import { InputError } from '@codebreaker/engine';
import { quote } from '@codebreaker/engine/input-error';
import { currentLanguage, LANGUAGES, list, say, setLanguage, WordedError } from '@codebreaker/messages';
import { Command, CommanderError, type Option } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addCommands, COMMAND_NAMES } from './commands/catalog.ts';
import type { Context, Tool } from './context.ts';
import { chooseLanguage } from './terminal/language.ts';
import { createScreen, type Screen } from './terminal/screen.ts';

const EXAMPLES = ['play', 'play --board classic', 'puzzle', 'explain --board lock 682=1,0 614=0,1', 'play --help'];

/** Runs one command line and returns its exit status: 0 done, 1 could not be done, 2 wrong usage. */
export async function run(argv: readonly string[], context: Context): Promise<number> {
  const screen = await createScreen(context, context.commandName, argv.includes('--plain'));
  try {
    const program = createProgram(context, screen);
    // The program's own flags are read first, since they choose the data, and the language of any error in the rest.
    const { operands, unknown } = program.parseOptions([...argv]);
    const { dataDir: chosenDataDir, lang } = program.opts<{ dataDir?: string; lang?: string }>();
    setLanguage(chooseLanguage(lang, unknown, context, screen));
    const dataDir = chosenDataDir ? resolve(context.cwd, chosenDataDir) : context.defaultDataDir;
    const ownCommand = context.commandName + (lang === undefined ? '' : ` --lang ${currentLanguage()}`);
    const tool = { ...context, screen, dataDir, chosenDataDir, ownCommand };
    await addCommands(program, tool, operands[0] ?? unknown[0]);
    explainMisuse(program, tool);
    await program.parseAsync(argv, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    screen.complain(error instanceof WordedError ? error.sentence : say('terminal.failed', { cause: String(error) }));
    return error instanceof InputError ? 2 : 1;
  } finally {
    setLanguage('en');
  }
}

function createProgram(context: Context, screen: Screen): Command {
  const { commandName } = context;
  return new Command(commandName)
    .description('Mastermind, with a coach that explains.')
    .version(manifest.version)
    .option('--data-dir <dir>', `where records and games are kept (default: ${context.defaultDataDir})`)
    .option(
      '--lang <tag>',
      `the language: ${Object.keys(LANGUAGES).join(', ')} (default: the system's, or en in a pipe)`,
    )
    .option('--plain', 'print lines instead of drawing a board, as for a screen reader')
    .addHelpText('before', `Examples:\n${EXAMPLES.map((example) => `  ${commandName} ${example}\n`).join('')}`)
    .configureHelp({
      minWidthToWrap: 16,
      subcommandTerm: (command) => command.name(),
      visibleCommands: ({ commands }) => [...commands],
    })
    .exitOverride()
    .configureOutput({
      writeOut: (text) => context.stdout.write(text),
      writeErr: (text) => screen.complain(text),
      getOutHelpWidth: () => screen.columns,
    });
}

function explainMisuse(program: Command, { commandName }: Tool): void {
  for (const command of program.commands) {
    // A command's own flags come before the group that nearly all of them share.
    (command.options as Option[]).sort((a, b) => Number(!!a.helpGroupHeading) - Number(!!b.helpGroupHeading));
    const flags = [...command.options.map(({ flags }) => flags), '--help'].join(', ');
    command.showHelpAfterError(`Usage: ${commandName} ${command.name()} ${command.usage()}\nIt takes ${flags}.`);
  }
  // Commander hands a word that is no command to the default one, as an argument.
  program.hook('preAction', (_, command) => {
    const [word] = command.args;
    if (command.name() !== 'play' || word === undefined) return;
    throw new InputError(
      COMMAND_NAMES.includes(word)
        ? say('flags.order', { command: `${commandName} ${word} --board classic` })
        : say('flags.noCommand', { word: quote(word), names: list('and', COMMAND_NAMES), command: commandName }),
    );
  });
}
