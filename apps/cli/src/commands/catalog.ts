import type { Command } from 'commander';
import type { App, Tool } from '../context.ts';

type Add<Needs> = (program: Command, app: Needs) => void;
type Load<Needs> = () => Promise<Add<Needs>>;

/** Every command, in the order of the help. Loading them all takes longer than most take to run. */
const COMMANDS: Record<string, Load<Tool>> = {
  play: withData(async () => (await import('./play.ts')).addPlay),
  daily: withData(async () => (await import('./daily.ts')).addDaily),
  puzzle: withData(async () => (await import('./puzzle.ts')).addPuzzle),
  match: withData(async () => (await import('./match.ts')).addMatch),
  rules: async () => (await import('./rules.ts')).addRules,
  highscore: withData(async () => (await import('./highscore.ts')).addHighscore),
  check: async () => (await import('./check.ts')).addCheck,
  hint: async () => (await import('./hint.ts')).addHint,
  explain: async () => (await import('./explain.ts')).addExplain,
  review: withData(async () => (await import('./review.ts')).addReview),
  practice: withData(async () => (await import('./practice.ts')).addPractice),
  solve: async () => (await import('./solve.ts')).addSolve,
  strategy: async () => (await import('./strategy.ts')).addStrategy,
  stats: withData(async () => (await import('./stats.ts')).addStats),
  history: withData(async () => (await import('./history.ts')).addHistory),
  share: withData(async () => (await import('./share.ts')).addShare),
  challenge: async () => (await import('./challenge.ts')).addChallenge,
  export: withData(async () => (await import('./export.ts')).addExport),
  import: withData(async () => (await import('./import.ts')).addImport),
};

export const COMMAND_NAMES = Object.keys(COMMANDS);

/** Adds the command that the line names. If it names none, the help or an error may list them, so all are added. */
export async function addCommands(program: Command, tool: Tool, argv: readonly string[]): Promise<void> {
  const word = argv[argv[0] === '--data-dir' ? 2 : 0] ?? 'play';
  const names = COMMAND_NAMES.includes(word) ? [word] : COMMAND_NAMES;
  for (const add of await Promise.all(names.map((name) => COMMANDS[name]!()))) add(program, tool);
}

/** For a command that reads or keeps the player's data, and so needs storage and the referee as well. */
function withData(load: Load<App>): Load<Tool> {
  return async () => {
    const [add, { createApp }] = await Promise.all([load(), import('../app.ts')]);
    return (program, tool) => {
      const app = createApp(tool, () => program.opts<{ dataDir?: string }>().dataDir);
      add(program, app);
    };
  };
}
