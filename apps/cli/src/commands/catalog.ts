import type { Command } from 'commander';
import type { App, Tool } from '../context.ts';

type Add<Needs> = (program: Command, app: Needs) => void;
type Load<Needs> = () => Promise<Add<Needs>>;

/** Every command, grouped as in the help. Loading them all takes longer than most take to run. */
const GROUPS: Record<string, Record<string, Load<Tool>>> = {
  Play: {
    play: withData(async () => (await import('./play.ts')).addPlay),
    daily: withData(async () => (await import('./daily.ts')).addDaily),
    match: withData(async () => (await import('./match.ts')).addMatch),
    challenge: withData(async () => (await import('./challenge.ts')).addChallenge),
    rules: async () => (await import('./rules.ts')).addRules,
  },
  'Get better': {
    train: withData(async () => (await import('./train.ts')).addTrain),
    review: withData(async () => (await import('./review.ts')).addReview),
    practice: withData(async () => (await import('./practice.ts')).addPractice),
    puzzle: withData(async () => (await import('./puzzle.ts')).addPuzzle),
  },
  'Solve a riddle, or a real board': {
    explain: async () => (await import('./explain.ts')).addExplain,
    hint: async () => (await import('./hint.ts')).addHint,
    solve: async () => (await import('./solve.ts')).addSolve,
    check: async () => (await import('./check.ts')).addCheck,
  },
  'Your results': {
    stats: withData(async () => (await import('./stats.ts')).addStats),
    history: withData(async () => (await import('./history.ts')).addHistory),
    highscore: withData(async () => (await import('./highscore.ts')).addHighscore),
    share: withData(async () => (await import('./share.ts')).addShare),
    export: withData(async () => (await import('./export.ts')).addExport),
    import: withData(async () => (await import('./import.ts')).addImport),
  },
  'For programmers': {
    strategy: async () => (await import('./strategy.ts')).addStrategy,
  },
};

const COMMANDS = Object.entries(GROUPS).flatMap(([group, commands]) =>
  Object.entries(commands).map(([name, load]) => ({ group, name, load })),
);

export const COMMAND_NAMES = COMMANDS.map(({ name }) => name);

/** Adds the command that the line names. If it names none, the help or an error may list them, so all are added. */
export async function addCommands(program: Command, tool: Tool, argv: readonly string[]): Promise<void> {
  const isOurs = (one = '') => /^--(data-dir|lang)$/.test(one);
  const word = argv.find((one, at) => one !== '--plain' && !isOurs(one) && !isOurs(argv[at - 1])) ?? 'play';
  const named = COMMANDS.filter(({ name }) => name === word);
  for (const { group, load } of named.length > 0 ? named : COMMANDS)
    (await load())(program.commandsGroup(`${group}:`), tool);
}

/** For a command that reads or keeps the player's data, and so needs storage and the referee as well. */
function withData(load: Load<App>): Load<Tool> {
  return async () => {
    const [add, { createApp }] = await Promise.all([load(), import('../app.ts')]);
    return (program, tool) => {
      const app = createApp(tool);
      add(program, app);
      program.commands.at(-1)!.hook('preAction', () => app.referee().recover());
    };
  };
}
