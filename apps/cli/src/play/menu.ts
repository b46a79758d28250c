import { describeGame, InputError, type Game } from '@codebreaker/engine';
import type { App } from '../context.ts';
import { wordOf, type Prompt } from '../prompt.ts';
import { printRules } from '../render/rules.ts';
import { printDodgerResults, wrapUpDodging } from './dodger-ending.ts';
import { wrapUp } from './ending.ts';
import { findResumable, openGame } from './opening.ts';
import type { Plan } from './plan.ts';
import { nameWaitingRecord, printRecord } from './record.ts';
import { playRounds } from './rounds.ts';

const ENTRIES = [
  { choice: 'rules', label: 'See Rules' },
  { choice: 'play', label: 'Play Game' },
  { choice: 'score', label: 'See Highest Score' },
  { choice: 'quit', label: 'Quit' },
] as const;

export async function runMenu(app: App, prompt: Prompt, plan: Plan): Promise<void> {
  const { screen } = app;
  let last: Game | undefined;
  const first = (plan.resume && findResumable(app, plan)) || app.referee().requestOf(plan.first);
  screen.print(
    `${screen.style.bold('Codebreaker')}: ${describeGame(app.isDodging ? { ...first, origin: 'dodger' } : first)}`,
  );
  await nameWaitingRecord(app, prompt);
  for (let isFirst = true; ; isFirst = false) {
    screen.print('', ...ENTRIES.map(({ label }, index) => `${index + 1}. ${label}`));
    if (isFirst)
      screen.say(screen.style.dim(`Puzzles, a daily code, other boards and more: ${app.commandName} --help`));
    const choice = await prompt.ask('Choose 1-4: ', parseChoice);
    if (choice === undefined || choice === 'quit') return screen.print('Goodbye.');

    screen.print('');
    const { rules } = last ?? first;
    if (choice === 'rules') printRules(screen, rules);
    else if (choice === 'score') (app.isDodging ? printDodgerResults : printRecord)(app, rules);
    else last = await playGame(app, prompt, plan, last);
    if (prompt.hasEnded()) return;
  }
}

/** Returns the finished game, or undefined if the player left in the middle. */
async function playGame(app: App, prompt: Prompt, plan: Plan, last: Game | undefined): Promise<Game | undefined> {
  const session = last
    ? app.referee().start({ origin: 'random', rules: last.rules }, plan.random)
    : await openGame(app, prompt, plan);
  const ending = session && (await playRounds(app, prompt, session, plan));
  if (!ending) return undefined;
  await (app.isDodging ? wrapUpDodging(app, session) : wrapUp(app, prompt, session, ending.record));
  return session.game;
}

function parseChoice(line: string): (typeof ENTRIES)[number]['choice'] {
  const word = wordOf(line).replace(/[.)]$/, '');
  const entry = ENTRIES.find(({ choice, label }, index) =>
    [String(index + 1), choice, label.toLowerCase()].includes(word),
  );
  if (!entry) throw new InputError('Type 1 for the rules, 2 to play, 3 for the highest score or 4 to quit.');
  return entry.choice;
}
