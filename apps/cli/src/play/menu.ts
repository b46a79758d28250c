import { describeGame, InputError, type Game, type GameRequest, type Random } from '@codebreaker/engine';
import type { App } from '../context.ts';
import { wordOf, type Prompt } from '../prompt.ts';
import { printRules } from '../render/rules.ts';
import { printRecord, wrapUp } from './ending.ts';
import { findResumable, openGame } from './opening.ts';
import { playRounds } from './rounds.ts';

/** What the flags of `play` come to. */
export interface Plan {
  /** The first game. Later ones have random codes on the same board. */
  readonly first: GameRequest;
  /** Whether the flags say anything about which game that is. If not, any unfinished game will do. */
  readonly isSpecific: boolean;
  readonly random: Random;
  readonly resume: boolean;
  readonly warn: boolean;
  readonly name?: string;
}

const ENTRIES = [
  { choice: 'rules', label: 'See Rules' },
  { choice: 'play', label: 'Play Game' },
  { choice: 'score', label: 'See Highest Score' },
  { choice: 'quit', label: 'Quit' },
] as const;

export async function runMenu(app: App, prompt: Prompt, plan: Plan): Promise<void> {
  const { screen } = app;
  let last: Game | undefined;
  const first = (plan.resume && findResumable(app, plan)) || plan.first;
  screen.print(`${screen.style.bold('Codebreaker')}: ${describeGame(first)}`);
  for (;;) {
    screen.print('', ...ENTRIES.map(({ label }, index) => `${index + 1}. ${label}`));
    screen.say(screen.style.dim(`Other boards, a daily code, stats and more: ${app.commandName} --help`));
    const choice = await prompt.ask('Choose 1-4: ', parseChoice);
    if (choice === undefined || choice === 'quit') return screen.print('Goodbye.');

    screen.print('');
    const { rules } = last ?? first;
    if (choice === 'rules') printRules(screen, rules);
    else if (choice === 'score') printRecord(app, rules);
    else last = await playGame(app, prompt, plan, last);
    if (prompt.hasEnded()) return;
  }
}

/** Returns the finished game, or undefined if the player left in the middle. */
async function playGame(app: App, prompt: Prompt, plan: Plan, last: Game | undefined): Promise<Game | undefined> {
  const opened = last
    ? app.store().games.start({ origin: 'random', rules: last.rules }, plan.random)
    : await openGame(app, prompt, plan);
  const game = opened && (await playRounds(app, prompt, opened, plan.warn));
  if (game) await wrapUp(app, prompt, game, plan.name);
  return game;
}

function parseChoice(line: string): (typeof ENTRIES)[number]['choice'] {
  const word = wordOf(line).replace(/[.)]$/, '');
  const entry = ENTRIES.find(({ choice, label }, index) =>
    [String(index + 1), choice, label.toLowerCase()].includes(word),
  );
  if (!entry) throw new InputError('Type 1 for the rules, 2 to play, 3 for the highest score or 4 to quit.');
  return entry.choice;
}
