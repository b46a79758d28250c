import { InputError } from '@codebreaker/engine';
import { say } from '@codebreaker/messages';
import type { Command } from 'commander';
import type { App, Tool } from '../context.ts';

/** A command's module, which gives it its description, its flags and its action. */
type Load<Needs> = () => Promise<{ define(command: Command, app: Needs): void }>;

/** Every command, grouped as in the help. Loading them all takes longer than most take to run. */
const GROUPS: Record<string, Record<string, Load<Tool>>> = {
  Play: {
    play: withData(() => import('./play.ts')),
    daily: withData(() => import('./daily.ts')),
    match: withData(() => import('./match.ts')),
    challenge: withData(() => import('./challenge.ts')),
    rules: () => import('./rules.ts'),
  },
  'Get better': {
    train: withData(() => import('./train.ts')),
    review: withData(() => import('./review.ts')),
    practice: withData(() => import('./practice.ts')),
    puzzle: withData(() => import('./puzzle.ts')),
  },
  'Solve a riddle, or a real board': {
    explain: () => import('./explain.ts'),
    hint: () => import('./hint.ts'),
    solve: () => import('./solve.ts'),
    check: () => import('./check.ts'),
  },
  'Your results': {
    stats: withData(() => import('./stats.ts')),
    history: withData(() => import('./history.ts')),
    highscore: withData(() => import('./highscore.ts')),
    share: withData(() => import('./share.ts')),
    export: withData(() => import('./export.ts')),
    import: withData(() => import('./import.ts')),
  },
  'For programmers': {
    strategy: () => import('./strategy.ts'),
  },
};

const COMMANDS = Object.entries(GROUPS).flatMap(([group, commands]) =>
  Object.entries(commands).map(([name, load]) => ({ group, name, load })),
);

export const COMMAND_NAMES = COMMANDS.map(({ name }) => name);

/** Adds the command that the line names. If it names none, the help or an error may list them, so all are added. */
export async function addCommands(program: Command, tool: Tool, word = 'play'): Promise<void> {
  const named = COMMANDS.filter(({ name }) => name === word);
  for (const { group, name, load } of named.length > 0 ? named : COMMANDS) {
    const command = program.commandsGroup(`${group}:`).command(name, { isDefault: name === 'play' });
    (await load()).define(command, tool);
  }
}

/** For a command that reads or keeps the player's data, and so needs storage and the referee as well. */
function withData(load: Load<App>): Load<Tool> {
  return async () => {
    const [module, { createApp }] = await Promise.all([load(), import('../app.ts')]);
    return {
      define(command, tool) {
        const app = createApp(tool);
        module.define(command, app);
        command.hook('preAction', () => {
          if (tool.chosenDataDir === '') throw new InputError(say('flags.needsFolder'));
          return app.referee.recover();
        });
      },
    };
  };
}
