import { InputError, type Game } from '@codebreaker/engine';
import { isDodged } from '@codebreaker/engine/game-kind';
import { describeGame } from '@codebreaker/engine/game-words';
import { CHALLENGE_IS_DAILY } from '@codebreaker/referee';
import type { App } from '../context.ts';
import { wordOf, type Prompt } from '../prompt.ts';
import { printRules } from '../render/rules.ts';
import { wrapUp } from './ending.ts';
import { openGame, startGame } from './opening.ts';
import type { Plan } from './plan.ts';
import { correctName, nameWaitingRecord, printRecord } from './record.ts';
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
  const { games, records } = app.referee();
  const first = (plan.resume && games.resumable(plan.first, plan.isSpecific)) || games.requestOf(plan.first);
  screen.print(`${screen.style.bold('Codebreaker')}: ${describeGame(first)}`);
  if (plan.first !== 'today' && plan.first.origin === 'challenge' && first.origin === 'daily')
    screen.say(CHALLENGE_IS_DAILY);
  await nameWaitingRecord(app, prompt);
  for (let isFirst = true; ; isFirst = false) {
    screen.print('', ...ENTRIES.map(({ label }, index) => `${index + 1}. ${label}`));
    if (isFirst)
      screen.say(screen.style.dim(`Puzzles, a daily code, other boards and more: ${app.commandName} --help`));
    const own = records.latest();
    if (own && prompt.interactive) screen.say(screen.style.dim('To change the name on your record, type name.'));
    const choice = await prompt.ask('Choose 1-4: ', (line) =>
      own && wordOf(line) === 'name' ? 'name' : parseChoice(line),
    );
    if (choice === undefined || choice === 'quit') return screen.print('Goodbye.');

    screen.print('');
    if (choice === 'rules') printRules(screen, (last ?? first).rules);
    else if (choice === 'score') printRecord(app, last ?? first);
    else if (choice === 'name') await correctName(app, prompt, own!);
    else last = await playGame(app, prompt, plan, last);
    if (prompt.hasEnded()) return;
  }
}

/** Returns the finished game, or undefined if the player left in the middle. */
async function playGame(app: App, prompt: Prompt, plan: Plan, last: Game | undefined): Promise<Game | undefined> {
  const session = last
    ? startGame(app, plan, { origin: isDodged(last) ? 'dodger' : 'random', rules: last.rules })
    : await openGame(app, prompt, plan);
  if (!session || !(await playRounds(app, prompt, session, plan))) return undefined;
  await wrapUp(app, prompt, session);
  return session.state.game;
}

function parseChoice(line: string): (typeof ENTRIES)[number]['choice'] {
  const word = wordOf(line).replace(/[.)]$/, '');
  const entry = ENTRIES.find(({ choice, label }, index) =>
    [String(index + 1), choice, label.toLowerCase()].includes(word),
  );
  if (!entry) throw new InputError('Type 1 for the rules, 2 to play, 3 for the highest score or 4 to quit.');
  return entry.choice;
}
